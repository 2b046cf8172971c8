// What setting or resetting one thing does to the rest of a scene.
import { type Options, optionTable, type Rule, startOf, startRows } from "../engine/options.ts";
import { givingWay, withRule } from "../engine/rules.ts";
import { plainTerms } from "../engine/terms.ts";
import type { BookName } from "./books.ts";
import { trainedClassCount, valueInForce, withBook, withBooksBias } from "./conventions.ts";
import { carryPicks, forOtherClasses, positiveByLabel } from "./rows.ts";
import { patch, type Scene, withOptions, withView } from "./scene.ts";
import { limitNames, showingOwnResult } from "./settings.ts";
import { viewTable } from "./view.ts";

export const settingTable = { ...optionTable, ...viewTable };
export type SettingName = keyof typeof settingTable;

/** Each term that stays keeps its starting weight, and a new one starts at 0. */
function carriedStart(before: Scene, after: Scene): Options {
  const { start, tie, bias } = before.options;
  if (!start || Array.isArray(start.bias)) return {};
  const [was, is] = [before, after].map(({ data, options }) => options.features ?? plainTerms(data.columns));
  const weights = is.map((term) => (start.weights[was.indexOf(term)] as number) ?? 0);
  return [...weights, start.bias].some(Boolean) ? { start: { ...start, weights }, tie, bias } : {};
}

/** The options that give way, if they must, when this one is set. Any other conflict is not offered. */
const yieldingTo: Partial<Record<SettingName, (keyof Options)[]>> = {
  targets: ["tie", "margin", "updateBy"],
  updateBy: ["tie", "margin"],
  tie: ["margin"],
  order: ["epochs"],
  epochs: ["maxEpochs"],
  maxEpochs: ["epochs"],
};

function withOption(scene: Scene, name: SettingName, value: unknown, classes: number): Scene {
  const next = withOptions(scene, { [name]: value });
  const { start } = scene.options;
  if (name === "features") return { ...next, options: patch(next.options, carriedStart(scene, next)) };
  if (name === "start") return withBooksBias(scene, next);
  if (name === "bias" && value === false && start)
    return withOptions(next, { start: startOf(startRows(start).map((row) => row.with(-1, 0))) });
  if (name === "rule")
    return { ...next, options: patch(withRule(scene.options, value as Rule | undefined, classes), {}) };
  return { ...next, options: givingWay(next.options, yieldingTo[name] ?? [], classes) };
}

/** Holding rows out may take a class out of training, or bring one back. */
function withTestRows(scene: Scene, name: "testShare" | "testRows", value: unknown): Scene {
  const held = { testShare: undefined, testRows: undefined, [name]: value };
  const next = withView(withOptions(scene, { picks: undefined }), held);
  const trainsAll = (one: Scene) => trainedClassCount(one) === scene.data.classes.length;
  const keepsClasses = scene.view.versus || (trainsAll(scene) && trainsAll(next));
  return carryPicks(scene, keepsClasses ? next : forOtherClasses(scene, next));
}

/** The scene with one setting changed, less what has no meaning beside it. `undefined` resets. `classes` is how many train. */
export function withSetting(scene: Scene, name: SettingName, given: unknown, classes: number): Scene {
  const value = given === settingTable[name].fallback ? undefined : given;
  if (name === "book") return withBook(scene, value as BookName | undefined);
  if (name === "testShare" || name === "testRows") return withTestRows(scene, name, value);
  if (!(name in optionTable)) return withView(scene, { [name]: value });
  const next = withOption(scene, name, value, classes);
  return limitNames.includes(name) ? showingOwnResult(next) : next;
}

/** Whether the scene has a value for this that it would not have had anyway. */
export function isSet(scene: Scene, name: SettingName): boolean {
  const value = { ...scene.view, ...scene.options }[name];
  if (value === undefined || value === settingTable[name].fallback) return false;
  return name !== "positive" || (value !== positiveByLabel(scene) && value !== scene.data.classes[1]);
}

/** The options that were in force before a change, and are gone after it. */
export const droppedOptions = (before: Scene, after: Scene): (keyof Options)[] =>
  (Object.keys(before.options) as (keyof Options)[]).filter(
    (name) =>
      after.options[name] === undefined &&
      valueInForce(after.options, name) !== before.options[name] &&
      isSet(before, name),
  );
