import { checkField, type Field, isList, isRecord } from "../engine/fields.ts";
import type { Label } from "../engine/labels.ts";
import { engine } from "../engine/module.ts";
import { inputCount, type Options, optionTable, type Start, startOf, startRows } from "../engine/options.ts";
import { givingWay } from "../engine/rules.ts";
import { badValue, like } from "../engine/words.ts";
import { readNumber } from "../text/number.ts";
import { filled, LabError, quote } from "../text/text.ts";
import { bookOptions, trainedClassCount, withBook } from "./conventions.ts";
import { type Dataset, emptyDataset, toData, toDataset } from "./dataset.ts";
import { namingAttributes, withNames } from "./naming.ts";
import { patch, type Scene, withView } from "./scene.ts";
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

export const sourceAttributes = ["scene", "preset", "points", "classes"];
/** Those that are no part of a scene. */
export const ofTheElement = ["autoplay", "readonly", "theme", "lang", "alt"];
export const attributeNames = [
  ...sourceAttributes,
  ...namingAttributes,
  ...settings.map(({ attribute }) => attribute),
  ...ofTheElement,
];

const listsOfPhrases = ["points", "classes", "versus", "names", "class-names", "notes"];

/** A script's value as its attribute would be written. What no field takes is left for the attribute's check to quote. */
export function attributeText(attribute: string, value: unknown): string {
  if (typeof value === "string") return value;
  const field = settings.find((setting) => setting.attribute === attribute)?.field;
  if (field?.accepts(value)) return field.write(value);
  if (!isList(value)) return isRecord(value) ? JSON.stringify(value) : String(value);
  const items = Array.from(value);
  const parts = items.map((item) => (isList(item) ? Array.from(item).join(", ") : item));
  return parts.join(items.some(isList) || listsOfPhrases.includes(attribute) ? "; " : ", ");
}

/** As numbers, if all are. */
function readLabels(texts: string[]): Label[] {
  const numbers = texts.map(readNumber);
  return numbers.every(Number.isFinite) ? numbers : texts;
}

/** The rows under the classes that "0; 1; 2" declares, which train with or without rows of their own. */
export function withDeclaredClasses(data: Dataset, text: string): Dataset {
  const names = text.split(/[;；]/).map((name) => name.trim());
  const classes = [...new Set(readLabels(names.filter(Boolean)))];
  if (classes.length < 2) throw new LabError(badValue, "classes", quote(text), filled(like, "0; 1; 2"));
  if (data.y.length === 0) return { ...data, classes, declaresClasses: true };
  return { ...data, ...toDataset({ ...toData(data), classes }) };
}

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
  return toDataset({ x, y: readLabels(labels) });
}

/** Without a bias, weights may be written without b. The last of them has then been read as b. */
function withImpliedBias(scene: Scene): Scene {
  const { data, options, view } = scene;
  if (options.bias !== false) return scene;
  const inputs = inputCount(options, data.columns);
  const lacksBias = (given?: Start): given is Start => !!given && startRows(given)[0].length === inputs;
  const completed = (given: Start) => startOf(startRows(given).map((row) => [...row, 0]));
  let next = scene;
  if (lacksBias(options.start)) next = { ...next, options: { ...options, start: completed(options.start) } };
  if (lacksBias(view.weights)) next = { ...next, view: { ...view, weights: completed(view.weights) } };
  return next;
}

function withSettings(scene: Scene, base: Scene, texts: Map<string, string | null>): Scene {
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
  // Each of these two takes the place of the other in a preset or a link.
  const [namesEpochs, namesLimit] = ["epochs", "max-epochs"].map((name) => !!texts.get(name)?.trim());
  if (namesEpochs === namesLimit) return next;
  return { ...next, options: patch(next.options, { [namesEpochs ? "maxEpochs" : "epochs"]: undefined }) };
}

/** The scene's book has a say only in the options that no attribute names, and gives way to those. */
function withBookYielding(scene: Scene, texts: Map<string, string | null>, isNewBook: boolean): Scene {
  const own = bookOptions(scene);
  const open = (Object.keys(own) as (keyof Options)[]).filter(
    (name) => !texts.get(toAttribute(name))?.trim(),
  );
  const options = isNewBook
    ? patch(scene.options, Object.fromEntries(open.map((name) => [name, own[name]])))
    : scene.options;
  return { ...scene, options: givingWay(options, open, trainedClassCount(scene)) };
}

/** Whether `applyAttributes` asks the engine which options go together. */
export const needsEngine = (scene: Scene, names: string[]): boolean =>
  names.includes("book") ||
  (!!scene.view.book &&
    settings.some(({ part, attribute }) => part === "options" && names.includes(attribute)));

/**
 * The scene with these attributes applied, its book first. One whose text is null goes back to its value in `base`.
 * Until the engine has loaded, `book` is checked and left for later.
 */
export function applyAttributes(given: Scene, base: Scene, texts: Map<string, string | null>): Scene {
  const scene = withNames(given, base, texts);
  const plain = withSettings(scene, base, texts);
  if (!needsEngine(scene, [...texts.keys()])) return withImpliedBias(plain);
  if (!engine) return withImpliedBias(withView(plain, { book: scene.view.book }));
  if (!texts.has("book")) return withImpliedBias(withBookYielding(plain, texts, false));
  const { book } = plain.view;
  const { example, step } = scene.view;
  const under = withView(withBook(scene, book), book === scene.view.book ? { example, step } : {});
  const named = withSettings(under, base, texts);
  return withImpliedBias(withBookYielding(named, texts, true));
}
