// The stored form of a scene, which docs/scene-format.md describes. What it once held must always open.
import * as v from "valibot";
import { checkFields, isList, isRecord, isWhole } from "../engine/fields.ts";
import { isLabel, type Label } from "../engine/labels.ts";
import { checkLimit } from "../engine/limits.ts";
import { type Options, optionTable } from "../engine/options.ts";
import { countRows } from "../engine/rows.ts";
import { LabError } from "../text/text.ts";
import type { Dataset } from "./dataset.ts";
import type { Scene } from "./scene.ts";
import { type View, viewTable } from "./view.ts";
import * as words from "./words.ts";

export const formatVersion = 1;

export function checkVersion(version: unknown): void {
  if (!isWhole(version, 1)) throw new LabError(words.damaged);
  if (version > formatVersion) throw new LabError(words.newer, version);
}

/** Typed arrays too, and without a copy, since these may hold millions of numbers. */
const numbers = (accepts: (value: number) => boolean) =>
  v.custom<number[]>((values) => isList(values) && (values as number[]).every(accepts));

const storedDataset = v.pipe(
  v.object({
    x: numbers(Number.isFinite),
    columns: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    y: numbers((index) => isWhole(index)),
    classes: v.pipe(v.array(v.custom<Label>(isLabel)), v.minLength(2)),
    declaresClasses: v.optional(v.boolean()),
    names: v.optional(v.array(v.string())),
    classNames: v.optional(v.record(v.string(), v.string())),
    hasEqualUnits: v.optional(v.boolean()),
  }),
  v.check(({ x, y, columns }) => x.length === y.length * columns),
  v.check(({ y, classes }) => y.every((index) => index < classes.length)),
  v.check(({ classes }) => new Set(classes.map(String)).size === classes.length),
  v.check(({ names, columns }) => !names || names.length === columns),
);

function readDataset(stored: unknown): Dataset {
  const { success, output } = v.safeParse(storedDataset, stored, { abortEarly: true });
  if (!success) throw new LabError(words.damaged);
  checkLimit("classes", output.classes.length);
  const data = { ...output, x: new Float64Array(output.x), y: new Int32Array(output.y) };
  countRows(data.x, data.columns);
  return data;
}

/** Checks a stored scene, whose `x` and `y` may be plain or typed arrays. */
export function readScene(stored: unknown): Scene {
  if (!isRecord(stored)) throw new LabError(words.damaged);
  checkVersion(stored.version);
  const data = readDataset(stored.data);
  const { options = {}, view = {} } = stored;
  checkFields<Options>(optionTable, options);
  checkFields<View>(viewTable, view);
  return { data, options, view };
}

export function parseScene(json: string): Scene {
  try {
    return readScene(JSON.parse(json));
  } catch (error) {
    throw error instanceof LabError ? error : new LabError(words.damaged);
  }
}

/** The scene as JSON, in pieces so that a large one can be written in slices. */
export function* writeScene({ data: { x, y, ...rest }, options, view }: Scene): Generator<string> {
  const head = JSON.stringify({ version: formatVersion, options, view, data: rest });
  yield head.slice(0, -2);
  for (const [name, values] of Object.entries({ x, y })) {
    yield `,"${name}":[`;
    for (let at = 0; at < values.length; at += 5000)
      yield (at ? "," : "") + values.subarray(at, at + 5000).join();
    yield "]";
  }
  yield "}}";
}
