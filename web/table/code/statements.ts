import type { Sliced } from "../../engine/slices.ts";
import { LabError } from "../../text/text.ts";
import { LiteralReader } from "./literal.ts";
import { Tokens, withoutPrompts } from "./tokens.ts";
import { isList, type List, type Value } from "./value.ts";

/** A list that the code assigns or shows, or the reason why it cannot be read. */
export interface Entry {
  /** Empty for a list that stands alone. */
  name: string;
  list?: List;
  error?: LabError;
  /** Whether it is written out, even if badly, rather than computed from something else. */
  isWritten: boolean;
  /** The line of a later statement that alters it. */
  changedAt?: number;
}

const assignment = /^(?:(?:const|let|var) )?([\p{L}_][\p{L}\p{N}_., ]*?) *(?::[\w.[\], ]+)?=(?!=)/u;
const caption = /^(\w+) ?: *(?=[[(]|array|tensor|$)/;
const opensList = /^([\w.]*(array|matrix|mat|tensor|DataFrame)\( *)?([[({]|$)/i;
const mutation =
  /^(\w+)( ?[-+*/]=|[[(].*[\])] ?[-+*/]?=(?!=)|\.(append|extend|insert|pop|remove|sort|reverse)\()/;

/** The lists in a piece of code, in order. Statements that hold none are passed over. */
export function* readEntries(code: string): Sliced<Entry[]> {
  const tokens = new Tokens(withoutPrompts(code));
  const reader = new LiteralReader(tokens, code.length);
  const entries: Entry[] = [];
  const latest = new Map<string, Entry>();
  const isAtEnd = () => tokens.kind === "end" || (tokens.depth === 0 && tokens.is("\n", ";"));

  function add(entry: Entry): void {
    latest.set(entry.name, entry);
    entries.push(entry);
  }

  function* values(isNamed: boolean): Sliced<Value[]> {
    if (isNamed && tokens.is("\n")) {
      tokens.skipLineEnds();
      if (tokens.kind === "number" || tokens.is("Columns")) return [yield* reader.display()];
    }
    const found: Value[] = [];
    do found.push(yield* reader.value());
    while ((tokens.take(",") || (!isNamed && tokens.isAfterGap)) && !isAtEnd());
    if (!isAtEnd()) throw reader.unexpected();
    return found;
  }

  function* statement(names: string[], isWritten: boolean): Sliced<void> {
    const { line } = tokens;
    const earlier = names.map((name) => (name ? latest.get(name) : undefined));
    try {
      const found = yield* values(names.length > 0);
      if (names.length > 0 && found.length !== names.length) throw reader.unexpected(names.join());
      for (const [index, value] of found.entries()) {
        const name = names[index] ?? "";
        const before = earlier[index];
        if (name) reader.variables.set(name, value);
        if (!isList(value)) continue;
        // X = X.T and X = np.array(X) are the same data again.
        if (before && (!isWritten || !before.list?.items.length)) Object.assign(before, { list: value });
        else add({ name, list: value, isWritten });
      }
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      for (const [index, name] of (names.length > 0 ? names : [""]).entries()) {
        const before = earlier[index];
        if (before) before.changedAt ??= line;
        else add({ name, error, isWritten });
      }
    }
  }

  while (tokens.kind !== "end") {
    const { ahead, line } = tokens;
    const assigned = assignment.exec(ahead);
    const target = (assigned ?? caption.exec(ahead))?.[1];
    if (target) while (!isAtEnd() && tokens.next() !== (assigned ? "=" : ":"));
    const names = target?.split(",").map((name) => name.trim().replace(/.*\./, "")) ?? [];
    const isWritten = !tokens.is("\n", ";", "") ? opensList.test(tokens.ahead) : !!target;
    if (target || isWritten) yield* statement(names, isWritten);
    else {
      const altered = latest.get(mutation.exec(ahead)?.[1] ?? "?");
      if (altered) altered.changedAt ??= line;
    }
    // A matrix shown by MATLAB ends only where the next statement begins.
    if (tokens.line > line && assignment.test(tokens.ahead) && tokens.depth === 0) continue;
    for (let count = 1; !isAtEnd(); count++) {
      tokens.next();
      if (count % 4096 === 0) yield;
    }
    tokens.next();
    yield;
  }
  return entries;
}
