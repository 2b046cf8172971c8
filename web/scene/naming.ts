// The attributes `names` and `class-names`, which change what the data is called and nothing about its run.
import { LabError, quote, text } from "../text/text.ts";
import { type Dataset, isGeometric } from "./dataset.ts";
import { patch, type Scene } from "./scene.ts";

export const namingAttributes = ["names", "class-names"];

const badNames = text('{0} is {1}. Give {2} different names, with ";" between them.');

function readNames(attribute: string, typed: string, count: number, mayDiffer = false): string[] {
  const names = typed
    .replace(/[;；]\s*$/, "")
    .split(/[;；]/)
    .map((name) => name.trim());
  const areDistinct = names.every(Boolean) && new Set(names).size === names.length;
  if (areDistinct && (mayDiffer || names.length === count)) return names;
  throw new LabError(badNames, attribute, quote(typed), count);
}

function namedColumns(data: Dataset, base: Dataset, typed: string | null): Partial<Dataset> {
  const own = typed === null && base.columns === data.columns ? base.names : undefined;
  const names = typed?.trim() ? readNames("names", typed, data.columns) : own;
  return String(names) === String(data.names) ? {} : { names, hasEqualUnits: isGeometric(data) };
}

function namedClasses(data: Dataset, base: Dataset, typed: string | null): Partial<Dataset> {
  let classNames = typed === null ? base.classNames : undefined;
  if (typed?.trim()) {
    // A reader may have added or removed classes since they were first named.
    const names = readNames("class-names", typed, data.classes.length, data !== base || !!data.classNames);
    const named = data.classes.slice(0, names.length);
    classNames = Object.fromEntries(named.map((label, index) => [label, names[index]]));
  }
  return JSON.stringify(classNames) === JSON.stringify(data.classNames) ? {} : { classNames };
}

/** A text of null goes back to the names in `base`. Names that are already in place leave the scene as it is. */
export function withNames(scene: Scene, base: Scene, texts: Map<string, string | null>): Scene {
  const [columns, classes] = namingAttributes.map((attribute) => texts.get(attribute));
  const changes = {
    ...(columns !== undefined && namedColumns(scene.data, base.data, columns)),
    ...(classes !== undefined && namedClasses(scene.data, base.data, classes)),
  };
  return Object.keys(changes).length > 0 ? { ...scene, data: patch(scene.data, changes) } : scene;
}
