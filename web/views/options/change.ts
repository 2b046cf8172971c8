// What a control does to the scene.
import { checkField } from "../../engine/fields.ts";
import { areCompatible, checkCompatible } from "../../engine/job.ts";
import { type Options, optionTable } from "../../engine/options.ts";
import { classCountOf } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { settingTable as fields, type SettingName as Name, withSetting } from "../../scene/change.ts";
import { valueInForce } from "../../scene/conventions.ts";
import type { Scene } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Store } from "../../store/store.ts";
import type { Text } from "../../text/text.ts";

export { fields, type Name };

export const labelOf = (name: Name): Text => fields[name].label as Text;
export const settingOf = ({ view, options }: Scene, name: Name): unknown => ({ ...view, ...options })[name];
export const classCount = ({ run }: Snapshot): number => classCountOf(run.sample);

/** What a control shows: also a value that only follows from the others. */
export const shownValue = (scene: Scene, name: Name): unknown =>
  (name in optionTable ? valueInForce(scene.options, name as keyof Options) : settingOf(scene, name)) ??
  fields[name].fallback;

export function isOffered(snapshot: Snapshot, name: Name, value: unknown): boolean {
  const scene = withSetting(snapshot.scene, name, value, classCount(snapshot));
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
    const scene = markChosen(withSetting(snapshot.scene, name, value, classCount(snapshot)), name);
    if (scene.options === snapshot.scene.options) return store.show(scene);
    checkCompatible(scene.options, classCount(snapshot));
    store.editSetting(scene, name);
  }, name);
}
