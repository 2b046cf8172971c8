import { html, type TemplateResult } from "lit";
import type { Field } from "../engine/fields.ts";
import { areCompatible } from "../engine/job.ts";
import { optionTable } from "../engine/options.ts";
import { termNames, vector } from "../explain/notation.ts";
import { asWritten } from "../explain/start.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { carryPicks, positiveByLabel } from "../scene/rows.ts";
import { type Scene, withOptions, withView } from "../scene/scene.ts";
import { showingOwnResult } from "../scene/settings.ts";
import { viewTable } from "../scene/view.ts";
import type { Store } from "../store/store.ts";
import type { Text } from "../text/text.ts";
import * as words from "./words.ts";

const fields = { ...optionTable, testShare: viewTable.testShare, testRows: viewTable.testRows };
type Name = keyof typeof fields;

const mostItems = 6;

const briefly = (items: unknown[]) =>
  items.slice(0, mostItems).join(", ") + (items.length > mostItems ? ", …" : "");

function valueText({ scene, run, say }: Snapshot, name: Name, value: unknown): string {
  const { start, picks } = scene.options;
  const field: Field = fields[name];
  if (name === "features") return briefly(termNames(scene));
  if (name === "picks" && picks) return briefly(picks.map((row) => run.sample.source[row] + 1));
  if (name === "start" && start) {
    return briefly(asWritten(scene, start).map((row) => vector(row)));
  }
  if (name === "kernel")
    return field.write(value).replace(/^\S+/, (type) => say(field.names?.[type] as Text));
  if (field.isFlag) return value ? "" : say(words.off);
  return field.choices ? say(field.names?.[value as string] as Text) : field.write(value);
}

function without(scene: Scene, name: Name): Scene {
  if (name === "testShare" || name === "testRows")
    return carryPicks(scene, withView(scene, { [name]: undefined }));
  const next = withOptions(scene, { [name]: undefined });
  return name === "maxEpochs" || name === "maxUpdates" ? showingOwnResult(next) : next;
}

/** Every setting that changes the run from the default one, each with a way to take it back. The settings' card hides those that it shows. */
export function settingsInForce(store: Store, snapshot: Snapshot): TemplateResult | "" {
  const { scene, run, say } = snapshot;
  const values: Partial<Record<Name, unknown>> = { ...scene.view, ...scene.options };
  const isDefault = (name: Name) =>
    values[name] === undefined ||
    values[name] === fields[name].fallback ||
    (name === "positive" && [positiveByLabel(scene), scene.data.classes[1]].includes(scene.options.positive));
  const names = (Object.keys(fields) as Name[]).filter((name) => !isDefault(name));
  if (names.length === 0) return "";
  const item = (name: Name) => {
    const [label, value] = [say(fields[name].label as Text), valueText(snapshot, name, values[name])];
    const classes = Math.max(2, run.sample.trainedClasses);
    const canReset = !store.isReadonly && areCompatible(without(scene, name).options, classes);
    const reset = html`<button aria-label=${say(words.reset, label)} @click=${() => store.edit(without(store.scene, name))}>×</button>`;
    return html`<li class=${fields[name].group === "main" ? "in-card" : ""}>${value ? say(words.setting, label, value) : label}${canReset ? reset : ""}</li>`;
  };
  return html`<ul class="in-force" aria-label=${say(words.inForce)}>${names.map(item)}</ul>`;
}
