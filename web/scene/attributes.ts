import { checkField, type Field } from "../engine/fields.ts";
import { optionTable, type Start, startOf, startRows } from "../engine/options.ts";
import { readNumber } from "../text/number.ts";
import { LabError, quote } from "../text/text.ts";
import { type Dataset, emptyDataset, toDataset } from "./dataset.ts";
import { patch, type Scene } from "./scene.ts";
import { viewTable } from "./view.ts";
import * as words from "./words.ts";

export const toAttribute = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const settings = Object.entries({ options: optionTable, view: viewTable }).flatMap(([part, table]) =>
  Object.entries<Field>(table)
    .filter(([name]) => name !== "chosen")
    .map(([name, field]) => ({
      part: part as "options" | "view",
      name,
      field,
      attribute: toAttribute(name),
    })),
);

export const sourceAttributes = ["scene", "preset", "points"];
export const attributeNames = [
  ...sourceAttributes,
  ...settings.map(({ attribute }) => attribute),
  ...["autoplay", "readonly", "theme", "lang", "alt"],
];

/** Reads "3,3,+1; 4,3,+1; 1,1,-1". */
export function readPoints(text: string): Dataset {
  const points = text
    .split(/[;；\n]/)
    .map((point) => point.trim())
    .filter(Boolean);
  if (points.length === 0) return emptyDataset();
  const cells = points.map((point) => point.split(/[,，、]/.test(point) ? /[,，、]/ : /\s+/));
  const labels = cells.map((row) => row.pop()?.trim() ?? "");
  const x = cells.map((row) => row.map(readNumber));
  const bad = x.findIndex(
    (row, index) =>
      !labels[index] || !row.length || row.length !== x[0].length || !row.every(Number.isFinite),
  );
  if (bad >= 0) throw new LabError(words.badPoint, bad + 1, quote(points[bad]));
  const numbers = labels.map(readNumber);
  return toDataset({ x, y: numbers.every(Number.isFinite) ? numbers : labels });
}

/** Without a bias, weights may be written without b. The last of them has then been read as b. */
function withImpliedBias(scene: Scene): Scene {
  const { data, options, view } = scene;
  if (options.bias !== false) return scene;
  const inputs = options.features?.length ?? data.columns;
  const lacksBias = (given?: Start): given is Start => !!given && startRows(given)[0].length === inputs;
  const completed = (given: Start) => startOf(startRows(given).map((row) => [...row, 0]));
  let next = scene;
  if (lacksBias(options.start)) next = { ...next, options: { ...options, start: completed(options.start) } };
  if (lacksBias(view.weights)) next = { ...next, view: { ...view, weights: completed(view.weights) } };
  return next;
}

/** The scene with these attributes applied. One whose text is null goes back to its value in `base`. */
export function applyAttributes(scene: Scene, base: Scene, texts: Map<string, string | null>): Scene {
  let next = scene;
  for (const { part, name, field, attribute } of settings) {
    const text = texts.get(attribute);
    if (text === undefined) continue;
    const isUnset = text !== null && !field.isFlag && text.trim() === "";
    const value = text === null ? base[part][name as never] : isUnset ? undefined : field.read(text);
    checkField(field, attribute, value, text);
    next = { ...next, [part]: patch(next[part], { [name]: value }) };
    // A caption describes its own run.
    if (part === "options" && text !== null)
      next = { ...next, view: patch(next.view, { example: undefined }) };
  }
  return withImpliedBias(next);
}
