// A scene as attributes that an author can read and edit.
import type { Field } from "../../engine/fields.ts";
import { optionTable } from "../../engine/options.ts";
import { applyAttributes, toAttribute } from "../../scene/attributes.ts";
import { readBase } from "../../scene/base.ts";
import { type Dataset, isGeometric, rowOf } from "../../scene/dataset.ts";
import { allPresetNames, needsFetching, preset } from "../../scene/presets.ts";
import type { Scene } from "../../scene/scene.ts";
import { viewTable } from "../../scene/view.ts";
import type { Say } from "../../text/text.ts";

export type Attributes = Record<string, string>;

/** Past this many characters, nobody reads them. */
const mostCharacters = 500;
const mostCells = 1000;

const fields = Object.entries<Field>({ ...optionTable, ...viewTable }).filter(
  // A tag shows no caption, and `chosen` only tells the page's Clear what to keep. Share writes the tab itself.
  ([name]) => !["example", "chosen", "tab"].includes(name),
);

const lengthOf = (attributes: Attributes) => Object.entries(attributes).join().length;

/** Each setting's text, which is empty where it is unset. */
function settingsOf({ data, options, view }: Scene): Attributes {
  const values: Record<string, unknown> = { ...options, ...view };
  const written = fields.map(([name, field]) => {
    const value = values[name] ?? (field.isFlag ? field.fallback : undefined);
    return [toAttribute(name), value === undefined ? "" : field.write(value)];
  });
  const { names, classes, classNames } = data;
  return {
    names: names?.join("; ") ?? "",
    "class-names": classNames ? classes.map((label) => classNames[String(label)] ?? label).join("; ") : "",
    ...Object.fromEntries(written),
  };
}

const haveSameRows = ({ x }: Dataset, other: Dataset) =>
  x.length === other.x.length && x.every((value, at) => value === other.x[at]);

/** Equal for scenes with the same rows that give the same figure. */
function signature({ data, options, view }: Scene): string {
  const values: Record<string, unknown> = { ...options, ...view };
  const { y, classes, declaresClasses, names, classNames } = data;
  const settings = fields.map(([name, field]) => values[name] ?? (field.isFlag ? field.fallback : null));
  return JSON.stringify([y, classes, !!declaresClasses, names, classNames, isGeometric(data), settings]);
}

function pointsOf(data: Dataset): Attributes {
  const rows = Array.from(data.y, (index, row) => [...rowOf(data, row), data.classes[index]].join());
  return { points: rows.join("; "), ...(data.declaresClasses && { classes: data.classes.join("; ") }) };
}

/** The shortest attributes that read back as just this scene; undefined if none do, or all are long. */
export function readableAttributes(scene: Scene, say: Say): Attributes | undefined {
  const [wanted, settings] = [signature(scene), Object.entries(settingsOf(scene))];
  const sources = allPresetNames
    .filter((name) => !needsFetching(name) && haveSameRows(scene.data, preset(name).data))
    .map((name): Attributes => ({ preset: name }));
  if (scene.data.x.length <= mostCells) sources.push(pointsOf(scene.data));
  const over = (source: Attributes): Attributes[] => {
    try {
      const base = readBase((name) => source[name] ?? null, say);
      const own = settingsOf(base);
      const changes = settings.filter(([name, text]) => text !== own[name]);
      const read = applyAttributes(base, base, new Map(changes));
      const isSame = haveSameRows(scene.data, read.data) && signature(read) === wanted;
      return isSame ? [{ ...source, ...Object.fromEntries(changes) }] : [];
    } catch {
      // Not every label can be written in `points`: one with a comma, for instance.
      return [];
    }
  };
  return sources
    .flatMap(over)
    .filter((attributes) => lengthOf(attributes) <= mostCharacters)
    .sort((one, other) => lengthOf(one) - lengthOf(other))[0];
}
