export const quoted =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]|\\.){0,2000}"|(?<![\])}.])'(?:[^'\\\n]|\\.){0,2000}'/;
/** In `[7 % 2, 7 // 2]` the same marks are operators. */
export const comment = /#.*|(?!(?<=\d ?)(?:%|\/\/) ?[\d.]+[,\])])(?:%|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)/;
const number = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/;
const name = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const gap = new RegExp(`[^\\S\\n]+|\\\\\\n|${comment.source}`, "y");
const token = new RegExp(`(${number.source})|[ub]?(${quoted.source})|(${name.source})|\\.{3}|[^]`, "iuy");
/** MATLAB's way to go on with a line. NumPy's mark for values left out stands alone, or before a comma or bracket. */
const continuation = /(?<=[\d,;[] ?)\.{3} *\n(?!\s*[\])])/y;

/** Drops what consoles, notebooks and word processors add to code, and keeps every line in its place. */
export function withoutPrompts(code: string): string {
  const prompt = /^>>> /m.test(code) ? /^(>>>|\.\.\.)( |$)/gm : /^(>> |(In |Out) ?\[\d*\]:| +\.{3}:)/gm;
  return code
    .replace(/\r\n?/g, "\n")
    .replace(prompt, "")
    .replace(/^```.*/gm, "")
    .replace(/[−–]/g, "-")
    .replace(/[‘’]/g, "'");
}

/** A cursor over the tokens of Python, MATLAB, JavaScript or JSON. */
export class Tokens {
  kind: "number" | "string" | "name" | "mark" | "end" = "mark";
  text = "";
  line = 1;
  /** Where the token begins. */
  at = 0;
  isAfterGap = false;
  /** How many brackets are open before the token. */
  depth = 0;
  readonly #code: string;
  readonly #hasSemicolons: boolean;
  #end = 0;

  constructor(code: string) {
    this.#code = code;
    this.#hasSemicolons = code.includes(";");
    this.next();
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#end;
    const match = pattern.exec(this.#code);
    if (match) this.#end = pattern.lastIndex;
    return match;
  }

  /** Moves on, and returns the text of the token that is left. */
  next(): string {
    const left = this.text;
    if (this.is("[", "(", "{")) this.depth++;
    else if (this.is("]", ")", "}")) this.depth = Math.max(0, this.depth - 1);
    const endOfLeft = this.#end;
    while (this.#match(gap) || (this.#hasSemicolons && this.#match(continuation)));
    for (; this.at < this.#end; this.at++) if (this.#code[this.at] === "\n") this.line++;
    this.isAfterGap = this.at > endOfLeft || left === "\n";
    const match = this.#match(token);
    this.text = match?.[2] ?? match?.[0] ?? "";
    if (!match) this.kind = "end";
    else this.kind = match[1] ? "number" : match[2] ? "string" : match[3] ? "name" : "mark";
    return left;
  }

  is(...texts: string[]): boolean {
    return texts.includes(this.text);
  }

  /** Moves on if the token is this one. */
  take(text: string): boolean {
    return this.text === text && this.next() === text;
  }

  skipLineEnds(): void {
    while (this.take("\n"));
  }

  /** The start of what is left of the line. */
  get ahead(): string {
    return this.#code.slice(this.at, this.at + 120).split("\n")[0];
  }
}
