const plainNumber = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A number as people type it, full-width digits and the true minus sign included; otherwise NaN. */
export function readNumber(text: string): number {
  const plain = text.normalize("NFKC").replaceAll("−", "-").trim();
  return plainNumber.test(plain) ? Number(plain) : Number.NaN;
}

/** A number typed into a field, which may also be a fraction such as 1/2; otherwise NaN. */
export function readTypedNumber(text: string): number {
  const parts = text.split(/[/／⁄]/).map(readNumber);
  if (parts.length === 1) return parts[0];
  return parts.length === 2 && parts[1] !== 0 ? parts[0] / parts[1] : Number.NaN;
}

/** A number as a book prints it: whole where it is a short decimal, else rounded to `digits`. */
export function showNumber(value: number, digits = 4): string {
  const denoised = Number.isSafeInteger(value) ? value : Number(value.toPrecision(Math.max(13, digits)));
  const isShort = Number.isSafeInteger(value) || Number(value.toPrecision(digits + 5)) === denoised;
  const wholeDigits = Math.abs(value) < 1e15 ? Math.ceil(Math.log10(Math.abs(value) + 1)) : 0;
  const shown = isShort ? denoised : Number(value.toPrecision(Math.max(digits, wholeDigits)));
  return String(shown).replaceAll("-", "−");
}

export const subscript = (index: number): string =>
  String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit]);
export const superscript = (power: number): string =>
  String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
