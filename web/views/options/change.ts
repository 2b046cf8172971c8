// What a control does to the scene.
import { checkField } from "../../engine/fields.ts";
import { areCompatible, checkCompatible } from "../../engine/job.ts";
import { type Options, optionTable, type Rule, startOf, startRows } from "../../engine/options.ts";
import { withRule } from "../../engine/rules.ts";
import { plainTerms } from "../../engine/terms.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { carryPicks, forOtherClasses } from "../../scene/rows.ts";
import { patch, type Scene, withOptions, withView } from "../../scene/scene.ts";
import { markChosen, showingOwnResult } from "../../scene/settings.ts";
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
  const { start, tie } = before.options;
  if (!start || Array.isArray(start.bias)) return {};
  const [was, is] = [before, after].map(({ data, options }) => options.features ?? plainTerms(data.columns));
  const weights = is.map((term) => (start.weights[was.indexOf(term)] as number) ?? 0);
  return [...weights, start.bias].some(Boolean) ? { start: { ...start, weights }, tie } : {};
}

/** The scene with one setting changed. A new rule takes with it the order and picks that it has no use for. */
function changed(snapshot: Snapshot, name: Name, given: unknown): Scene {
  const { scene } = snapshot;
  const value = given === fields[name].fallback ? undefined : given;
  if (name === "testShare" || name === "testRows") {
    const kept = scene.data.classes.length > 2 && !scene.view.versus ? forOtherClasses(scene) : scene;
    const held = { testShare: undefined, testRows: undefined, [name]: value };
    return carryPicks(scene, withView(withOptions(kept, { picks: undefined }), held));
  }
  if (!(name in optionTable)) return withView(scene, { [name]: value });
  let next = withOptions(scene, { [name]: value });
  if (name === "maxEpochs" || name === "maxUpdates") return showingOwnResult(next);
  if (name === "features") next = { ...next, options: patch(next.options, carriedStart(scene, next)) };
  const { start } = scene.options;
  if (name === "bias" && value === false && start)
    return withOptions(next, { start: startOf(startRows(start).map((row) => row.with(-1, 0))) });
  if (name !== "rule") return next;
  const { rate, order, picks } = withRule(scene.options, value as Rule | undefined, classCount(snapshot));
  return withOptions(next, { rate, order, picks });
}

export const isOffered = (snapshot: Snapshot, name: Name, value: unknown): boolean =>
  areCompatible(changed(snapshot, name, value).options, classCount(snapshot));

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
