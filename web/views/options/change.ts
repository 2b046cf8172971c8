// What a control does to the scene.
import { checkField } from "../../engine/fields.ts";
import { areCompatible, checkCompatible } from "../../engine/job.ts";
import { type Options, optionTable, type Rule, startOf, startRows } from "../../engine/options.ts";
import { givingWay, withRule } from "../../engine/rules.ts";
import { plainTerms } from "../../engine/terms.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { keepingBook, valueInForce } from "../../scene/conventions.ts";
import { carryPicks, forOtherClasses } from "../../scene/rows.ts";
import { patch, type Scene, withOptions, withView } from "../../scene/scene.ts";
import { limitNames, markChosen, showingOwnResult } from "../../scene/settings.ts";
import { viewTable } from "../../scene/view.ts";
import type { Store } from "../../store/store.ts";
import type { Text } from "../../text/text.ts";

export const fields = { ...optionTable, ...viewTable };
export type Name = keyof typeof fields;

export const labelOf = (name: Name): Text => fields[name].label as Text;
export const settingOf = ({ view, options }: Scene, name: Name): unknown => ({ ...view, ...options })[name];
export const classCount = ({ run }: Snapshot): number => Math.max(2, run.sample.trainedClasses);

/** Each term that stays keeps its starting weight, and a new one starts at 0. */
function carriedStart(before: Scene, after: Scene): Options {
  const { start, tie, bias } = before.options;
  if (!start || Array.isArray(start.bias)) return {};
  const [was, is] = [before, after].map(({ data, options }) => options.features ?? plainTerms(data.columns));
  const weights = is.map((term) => (start.weights[was.indexOf(term)] as number) ?? 0);
  return [...weights, start.bias].some(Boolean) ? { start: { ...start, weights }, tie, bias } : {};
}

/** The options that give way, if they must, when this one is set. Any other conflict is not offered. */
const yieldingTo: Partial<Record<Name, (keyof Options)[]>> = {
  targets: ["tie", "margin", "updateBy"],
  updateBy: ["tie", "margin"],
  tie: ["margin"],
  order: ["epochs"],
  epochs: ["maxEpochs"],
  maxEpochs: ["epochs"],
};

function withOption(scene: Scene, name: Name, value: unknown, classes: number): Scene {
  const next = withOptions(scene, { [name]: value });
  const { start } = scene.options;
  if (name === "features") return { ...next, options: patch(next.options, carriedStart(scene, next)) };
  if (name === "start") return keepingBook(scene, next, ["bias"]);
  if (name === "bias" && value === false && start)
    return withOptions(next, { start: startOf(startRows(start).map((row) => row.with(-1, 0))) });
  if (name === "rule")
    return { ...next, options: patch(withRule(scene.options, value as Rule | undefined, classes), {}) };
  return { ...next, options: givingWay(next.options, yieldingTo[name] ?? [], classes) };
}

/** The scene with one setting changed, less what has no meaning beside it. */
function changed(snapshot: Snapshot, name: Name, given: unknown): Scene {
  const { scene } = snapshot;
  const value = given === fields[name].fallback ? undefined : given;
  if (name === "testShare" || name === "testRows") {
    const held = { testShare: undefined, testRows: undefined, [name]: value };
    const next = withView(withOptions(scene, { picks: undefined }), held);
    const mayLoseClass = scene.data.classes.length > 2 && !scene.view.versus;
    return carryPicks(scene, mayLoseClass ? forOtherClasses(scene, next) : next);
  }
  if (!(name in optionTable)) return withView(scene, { [name]: value });
  const next = withOption(scene, name, value, classCount(snapshot));
  return limitNames.includes(name) ? showingOwnResult(next) : next;
}

/** What a control shows: also a value that only follows from the others. */
export const shownValue = (scene: Scene, name: Name): unknown =>
  (name in optionTable ? valueInForce(scene.options, name as keyof Options) : settingOf(scene, name)) ??
  fields[name].fallback;

export function isOffered(snapshot: Snapshot, name: Name, value: unknown): boolean {
  const scene = changed(snapshot, name, value);
  return areCompatible(scene.options, classCount(snapshot)) && shownValue(scene, name) === value;
}

/** Sets what `read` gives, or says at the control why not. `typed` is the text that it was read from. */
export function commit(
  store: Store,
  name: Name,
  read: (snapshot: Snapshot) => unknown,
  typed?: string,
): void {
  // Leaving a field may have changed the scene since this control was drawn.
  const snapshot = store.snapshot();
  store.attempt(() => {
    const value = read(snapshot);
    checkField(fields[name], store.say(labelOf(name)), value, typed);
    const scene = markChosen(changed(snapshot, name, value), name);
    if (scene.options === snapshot.scene.options) return store.show(scene);
    checkCompatible(scene.options, classCount(snapshot));
    store.edit(scene);
  }, name);
}
