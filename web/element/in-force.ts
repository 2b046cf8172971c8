import { html, type TemplateResult } from "lit";
import type { Field } from "../engine/fields.ts";
import { areCompatible } from "../engine/job.ts";
import { drawsUnits, optionTable, unitCount } from "../engine/options.ts";
import { className, termNames, vector } from "../explain/notation.ts";
import { asWritten } from "../explain/start.ts";
import { classCountOf } from "../run/sample.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { isSet, type SettingName, settingTable, withSetting } from "../scene/change.ts";
import { bookOptions, runsAsBook } from "../scene/conventions.ts";
import type { Scene } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";
import { type Text, text } from "../text/text.ts";
import * as words from "./words.ts";

const listed = ["book", ...Object.keys(optionTable), "testShare", "testRows"] as SettingName[];

const mostItems = 6;
const drawnAtRandom = text("{0} at random");

const briefly = (items: unknown[]) =>
  items.slice(0, mostItems).join(", ") + (items.length > mostItems ? ", …" : "");

function valueText({ scene, run, say }: Snapshot, name: SettingName, value: unknown): string {
  const { start, picks } = scene.options;
  const field: Field = settingTable[name];
  const positive = scene.data.classes.findIndex((label) => String(label) === String(value));
  if (name === "positive" && positive >= 0) return className(scene.data, positive);
  if (name === "features") return briefly(termNames(scene));
  if (name === "units") {
    const count = unitCount(scene.options.units);
    return drawsUnits(scene.options) ? say(drawnAtRandom, count) : String(count);
  }
  if (name === "picks" && picks) return briefly(picks.map((row) => (run.sample.source[row] ?? row) + 1));
  if (name === "start" && start) {
    return briefly(asWritten(scene, start).map((row) => vector(row)));
  }
  if (name === "kernel")
    return field.write(value).replace(/^\S+/, (type) => say(field.names?.[type] as Text));
  if (field.isFlag) return value ? "" : say(words.off);
  return field.choices ? say(field.names?.[String(value)] as Text) : field.write(value);
}

/** A seed that came with a suggested layer, and does nothing but draw its units, is not worth a mention. */
const isIncidentalSeed = ({ options, view }: Scene): boolean =>
  drawsUnits(options) && !options.order && !view.chosen?.includes("seed");

/** Says which options had to make way for the last edit. */
export function droppedSettings({ shared, say }: Store): string {
  const labels = shared.dropped.map((name) => say(settingTable[name].label as Text));
  return labels.length > 0 ? say(words.dropped, labels.join(" · ")) : "";
}

/** Every setting that changes the run from the default one, each with a way to take it back. The settings' card hides those that it shows. */
export function settingsInForce(store: Store, snapshot: Snapshot): TemplateResult | "" {
  const { scene, run, say } = snapshot;
  const values: Partial<Record<SettingName, unknown>> = { ...scene.view, ...scene.options };
  const classes = classCountOf(run.sample);
  // One item stands for all of a book's conventions, for as long as the run has them.
  const hasBook = !!scene.view.book && runsAsBook(scene, classes);
  const unlisted = hasBook ? Object.keys(bookOptions(scene, classes)) : ["book"];
  if (isIncidentalSeed(scene)) unlisted.push("seed");
  const names = listed.filter((name) => isSet(scene, name) && !unlisted.includes(name));
  if (names.length === 0) return "";
  const item = (name: SettingName) => {
    const [label, value] = [say(settingTable[name].label as Text), valueText(snapshot, name, values[name])];
    const without = (from: Scene) => withSetting(from, name, undefined, classes);
    // No option conflicts with a test split, and a large one would be slow to work out for every frame.
    const canReset =
      !store.isReadonly && (name.startsWith("test") || areCompatible(without(scene).options, classes));
    const reset = html`<button aria-label=${say(words.reset, label)} @click=${() => store.editSetting(without(store.scene), name)}>×</button>`;
    return html`<li class=${settingTable[name].group === "main" ? "in-card" : ""}>${value ? say(words.setting, label, value) : label}${canReset ? reset : ""}</li>`;
  };
  return html`<ul class="in-force" aria-label=${say(words.inForce)}>${names.map(item)}</ul>`;
}
