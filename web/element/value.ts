import { unknownName } from "../engine/words.ts";
import { mostShown, vector } from "../explain/notation.ts";
import { showNumber } from "../text/number.ts";
import { LabError, quote, showCount } from "../text/text.ts";
import type { Current } from "./current.ts";
import { reflect } from "./properties.ts";
import { ProseElement } from "./prose.ts";

const attributes = ["for", "name"];
const names: (keyof Current)[] = ["step", "steps", "weights", "bias", "errors", "row", "score"];

function show(name: keyof Current, value: Current[keyof Current]): string {
  if (value === null) return "–";
  if (typeof value === "number") {
    if (name === "bias" || name === "score") return showNumber(value);
    // On screen, points are numbered from 1.
    return name === "row" ? String(value + 1) : showCount(value);
  }
  if (typeof value[0] !== "object") return vector(value as number[]);
  const rows = (value as number[][]).slice(0, mostShown).map((row) => vector(row));
  return [...rows, ...(value.length > mostShown ? ["…"] : [])].join("; ");
}

/** One of a figure's numbers, live in the text. */
export class PerceptronValue extends ProseElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this class, its styles included, when asked this
    return [...super.observedAttributes, ...attributes];
  }

  /** A key of the figure's `current`. */
  declare name: keyof Current | null;
  #hasWritten = false;

  protected override check(): void {
    if (!this.name || !names.includes(this.name))
      throw new LabError(unknownName, `name=${quote(this.name ?? "")}`, names.join(", "));
  }

  protected override follow(): void {
    const { figure, name, firstChild } = this;
    figure?.remote.watch();
    const current = figure?.remote.reported;
    // The author's text stands until there is a number. An old number does not.
    if (!name || !(current || this.#hasWritten)) return;
    this.#hasWritten = true;
    const shown = show(name, current ? current[name] : null);
    if (shown === this.textContent) return;
    // A framework may hold on to the text node.
    if (firstChild instanceof Text && firstChild === this.lastChild) firstChild.data = shown;
    else this.textContent = shown;
  }
}

reflect(PerceptronValue.prototype, attributes);
