// Reads one literal. Nothing is evaluated: the few calls that are known only wrap or rearrange values.
import type { Sliced } from "../../engine/slices.ts";
import { LabError, quote } from "../../text/text.ts";
import type { Cell } from "../sources/grid.ts";
import type { Tokens } from "./tokens.ts";
import { cellsOf, isList, type List, listOf, maxDepth, reshaped, transposed, type Value } from "./value.ts";
import * as words from "./words.ts";

const closers: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const wrapper =
  /^((as)?(array|matrix)|mat|\w*tensor|constant|DataFrame|Series|list|tuple|(float|u?int)\d*|str_)$/i;
const harmlessMethod = /^(tolist|to_numpy|numpy|copy|values|float|double)$/;
const harmlessArgument = /^(index|name|device|requires_grad|copy|shape|ndmin)$/;

function unquoted(text: string): string {
  const inside = text.slice(1, -1);
  return inside.replace(/\\(u[\da-f]{4}|.)/gi, (_, code) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : code.replace(/[nrt]/, " "),
  );
}

export class LiteralReader {
  readonly variables = new Map<string, Value>();
  readonly #tokens: Tokens;
  /** How many more values may be repeated or rearranged. It keeps the work in proportion to the text. */
  #allowance: number;
  #count = 0;

  constructor(tokens: Tokens, length: number) {
    this.#tokens = tokens;
    this.#allowance = 8 * length;
  }

  /** The error for a token that has no place in a literal. */
  unexpected(shown = this.#tokens.ahead): LabError {
    const tokens = this.#tokens;
    if (tokens.is("...", "…", "⋮")) return new LabError(words.elided, tokens.line);
    return new LabError(words.expression, tokens.line, quote(shown));
  }

  #spend(value: Value): void {
    this.#allowance -= isList(value) ? value.size : 1;
    if (this.#allowance < 0) throw new LabError(words.tooDeep, this.#tokens.line);
  }

  *value(isInList = false): Sliced<Value> {
    const tokens = this.#tokens;
    if (tokens.depth > maxDepth) throw new LabError(words.tooDeep, tokens.line);
    if (++this.#count % 1024 === 0) yield;
    if (tokens.kind === "string") return unquoted(tokens.next());
    if (tokens.kind === "number") return Number(tokens.next());
    let value: Value;
    if (tokens.is("[", "(", "{")) value = yield* this.#bracketed(isInList);
    else value = yield* this.#named(isInList);
    while (isList(value) && tokens.is(".", "'")) value = yield* this.#method(value);
    return value;
  }

  /** The rows that MATLAB shows under `X =`. */
  *display(): Sliced<List> {
    const tokens = this.#tokens;
    const rows: List[] = [];
    for (; tokens.kind === "number"; tokens.skipLineEnds()) {
      const row: Cell[] = [];
      do row.push(Number(tokens.next()));
      while (tokens.kind === "number" && tokens.isAfterGap);
      if (!tokens.is("\n", "")) throw this.unexpected();
      rows.push(listOf(row, tokens.line));
      yield;
    }
    if (rows.length === 0 || /^(NaN|-?Inf|\.{3}|⋮)/.test(tokens.ahead)) throw this.unexpected();
    return listOf(rows, rows[0].line);
  }

  *#bracketed(isInList: boolean): Sliced<Value> {
    const tokens = this.#tokens;
    const { line } = tokens;
    const closer = closers[tokens.next()];
    const keys: Value[] = [];
    const items: Value[] = [];
    /** Where MATLAB would begin a row: an index into `items`, and its line. */
    const starts: [number, number][] = [];
    const separators = new Set<string>();
    let hasSemicolons = false;
    for (let before = ""; ; ) {
      for (before = ""; tokens.is("\n", ";") || (tokens.is(",") && items.length && !before.includes(",")); )
        before = before.replace(tokens.text, "") + tokens.next();
      hasSemicolons ||= before.includes(";");
      if (tokens.take(closer)) break;
      if (tokens.kind === "end") throw new LabError(words.unclosed, line);
      if (items.length === 0 || before.includes(";") || before === "\n") {
        starts.push([items.length, tokens.line]);
        separators.clear();
      } else {
        // In Python, [1, 2 -1] has a subtraction; without commas it is three numbers.
        separators.add(before ? "," : " ");
        if (separators.size > 1 || !(before || tokens.isAfterGap)) throw this.unexpected();
      }
      const isBareKey = closer === "}" && tokens.kind === "name" && /^[^\s:,]+ ?:/.test(tokens.ahead);
      let item = isBareKey ? tokens.next() : yield* this.value(true);
      if (closer === "}" && tokens.take(":")) {
        keys.push(item);
        tokens.skipLineEnds();
        item = yield* this.value();
      }
      items.push(item);
    }
    if (keys.length > 0) {
      if (keys.length !== items.length) throw new LabError(words.badShape, line);
      if (!keys.some(isList)) return listOf(items, line, keys.map(String));
      // {(0, 1): 1} gives each point its label.
      return listOf(
        keys.map((key, index) => listOf([key, items[index]], isList(key) ? key.line : line)),
        line,
      );
    }
    if (closer === ")" && items.length === 1) return items[0];
    const hasRows = starts.length > 1 && (hasSemicolons || !isInList) && !items.some(isList);
    if (!hasRows) return listOf(items, line);
    const rows = starts.map(([start, rowLine], row) =>
      listOf(items.slice(start, starts[row + 1]?.[0]), rowLine),
    );
    return { ...listOf(rows, line), isWrapped: !hasSemicolons };
  }

  /** A constant, an earlier variable, or a call such as `np.array(…)`. */
  *#named(isInList: boolean): Sliced<Value> {
    const tokens = this.#tokens;
    const { ahead, kind } = tokens;
    if (kind !== "name") throw this.unexpected();
    let name = tokens.next();
    const known = this.variables.get(name);
    if (known !== undefined) {
      this.#spend(known);
      return known;
    }
    while (tokens.take(".")) name = tokens.next();
    if (/^(true|false)_?$/i.test(name)) return name.replace("_", "");
    if (/^(nan|none|null|na)$/i.test(name)) return "";
    if (!wrapper.test(name) || !tokens.take("(")) throw this.unexpected(ahead);

    let value: Value | undefined;
    let columns: Value[] | undefined;
    for (tokens.skipLineEnds(); !tokens.take(")"); tokens.skipLineEnds()) {
      const keyword = /^(\w+) ?=/.exec(tokens.ahead)?.[1];
      if (keyword && tokens.next()) tokens.next();
      if (value === undefined && (!keyword || keyword === "data")) value = yield* this.value(isInList);
      else if (keyword === "columns") columns = cellsOf(yield* this.value(true));
      else if (value !== undefined && (keyword ?? "dtype") === "dtype")
        this.#checkType(value, this.#argument());
      else if (harmlessArgument.test(keyword ?? "")) this.#argument();
      else throw this.unexpected();
      tokens.skipLineEnds();
      if (!tokens.take(",") && !tokens.is(")")) throw this.unexpected();
    }
    if (value === undefined) throw this.unexpected(ahead);
    this.#checkType(value, name);
    if (!columns || !isList(value)) return value;
    const keys = columns.map(String);
    const { line } = value;
    const rows = value.items.map((row) => {
      if (!isList(row) || row.keys || row.items.length !== keys.length)
        throw new LabError(words.badShape, line);
      return { ...row, keys };
    });
    return listOf(rows, line);
  }

  /** Passes over one argument, and returns its text. */
  #argument(): string {
    const tokens = this.#tokens;
    const { depth, line } = tokens;
    let text = "";
    while (tokens.depth > depth || !tokens.is(",", ")")) {
      if (tokens.kind === "end") throw new LabError(words.unclosed, line);
      text += tokens.next();
    }
    return text;
  }

  /** Refuses a type that would change the numbers. */
  #checkType(value: Value, type: string): void {
    const keeps = /bool/i.test(type) ? (cell: number) => cell === 0 || cell === 1 : Number.isInteger;
    if (!/int|long|bool/i.test(type)) return;
    this.#spend(value);
    if (cellsOf(value).some((cell) => typeof cell === "number" && !keeps(cell)))
      throw new LabError(words.badShape, this.#tokens.line);
  }

  *#method(list: List): Sliced<Value> {
    const tokens = this.#tokens;
    const { ahead } = tokens;
    this.#spend(list);
    tokens.take(".");
    const name = tokens.next();
    if (name === "reshape" && tokens.is("(")) return reshaped(list, cellsOf(yield* this.#bracketed(true)));
    if (tokens.take("(")) {
      if (name === "astype") this.#checkType(list, this.#argument());
      if (!tokens.take(")")) throw this.unexpected(ahead);
    }
    if (/^(T|'|t|transpose)$/.test(name)) return transposed(list);
    if (/^(ravel|flatten)$/.test(name)) return reshaped(list, [-1]);
    if (name === "astype" || harmlessMethod.test(name)) return list;
    throw this.unexpected(ahead);
  }
}
