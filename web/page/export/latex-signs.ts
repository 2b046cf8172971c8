// Words and formulas as LaTeX source. Names and symbols are the user's, and must stay text.

const greekNames =
  "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega";
const mathSigns: Record<string, string> = {
  ...Object.fromEntries(
    greekNames
      .split(" ")
      .map((name, index) => [String.fromCharCode("α".charCodeAt(0) + index), `\\${name} `]),
  ),
  ο: "o",
  Γ: "\\Gamma ",
  Δ: "\\Delta ",
  Θ: "\\Theta ",
  Λ: "\\Lambda ",
  Σ: "\\Sigma ",
  Φ: "\\Phi ",
  Ω: "\\Omega ",
  ŷ: "\\hat{y}",
  "−": "-",
  "·": "\\cdot ",
  "…": "\\dots ",
  "≠": "\\neq ",
  "≤": "\\leq ",
  "≥": "\\geq ",
  "×": "\\times ",
};

/** By name, since LaTeX's default font has other signs at their codes. */
const textSigns: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
};

const escaped = (sign: string) => textSigns[sign] ?? `\\${sign}`;

export function latexMath(formula: string): string {
  const math = formula
    .replace(/\p{Cc}/gu, " ")
    .replace(/[\\{}^~#$%&_]/g, (sign) => `\\mbox{${escaped(sign)}}`)
    .replace(/(?<=\d)e\+?([-−]?\d+)/g, "\\times 10^{$1}")
    .replace(/[₀-₉ᵢ]+/g, (digits) => `_{${digits.normalize("NFKC")}}`)
    .replace(/[⁰¹²³⁴-⁹⁽⁾]+/g, (digits) => `^{${digits.normalize("NFKC")}}`)
    .replace(/[^ -~]/gu, (sign) => mathSigns[sign] ?? `\\mbox{${sign}}`)
    // TeX refuses a second subscript or superscript on one letter.
    .replace(/(?<=[_^]\{[^{}]*\})(?=[_^'])/g, "{}")
    // A line that goes on with a sum keeps the sign's spacing.
    .replace(/^(?=[+-] )/, "{}");
  return math && `$${math}$`;
}

export const latexText = (words: string): string =>
  words
    .replace(/[\s\p{Cc}]/gu, " ")
    .replace(/[\\{}^~<>|#$%&_]/g, escaped)
    .replace(/-(?=-)/g, "-{}")
    .replace(/[^ -~]/gu, (sign) => (sign in mathSigns || /[₀-₉⁰¹²³⁴-⁹]/.test(sign) ? latexMath(sign) : sign));
