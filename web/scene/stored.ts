// The stored form of a scene, which docs/scene-format.md describes. What it once held must always open.
import { checkLimit } from "../engine/faults.ts";
import { checkFields, isList, isListOf, isRecord, isWhole } from "../engine/fields.ts";
import { isLabel } from "../engine/labels.ts";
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

function readDataset(stored: unknown): Dataset | undefined {
  if (!isRecord(stored)) return undefined;
  const { x, columns, y, classes, names } = stored;
  if (!isList(x) || !isList(y) || !isWhole(columns, 1) || !Array.isArray(classes)) return undefined;
  checkLimit("classes", classes.length);
  const isSound =
    x.length === y.length * columns &&
    classes.every(isLabel) &&
    classes.length > 1 &&
    new Set(classes.map(String)).size === classes.length &&
    (x as number[]).every(Number.isFinite) &&
    (y as number[]).every((index) => isWhole(index) && index < classes.length) &&
    (names === undefined ||
      (isListOf(names, (name) => typeof name === "string") && (names as []).length === columns));
  if (!isSound) return undefined;
  const data = { x: new Float64Array(x as number[]), columns, y: new Int32Array(y as number[]), classes };
  countRows(data.x, columns);
  return names ? { ...data, names: names as string[] } : data;
}

/** Checks a stored scene, whose `x` and `y` may be plain or typed arrays. */
export function readScene(stored: unknown): Scene {
  if (!isRecord(stored)) throw new LabError(words.damaged);
  checkVersion(stored.version);
  const data = readDataset(stored.data);
  if (!data) throw new LabError(words.damaged);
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
