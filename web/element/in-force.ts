import { html, type TemplateResult } from "lit";
import type { Field } from "../engine/fields.ts";
import { areCompatible } from "../engine/job.ts";
import { drawsUnits, optionTable, unitCount } from "../engine/options.ts";
import { termNames, vector } from "../explain/notation.ts";
import { asWritten } from "../explain/start.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { bookOptions, keepingBook, runsAsBook, withBook } from "../scene/conventions.ts";
import { carryPicks, positiveByLabel } from "../scene/rows.ts";
import { type Scene, withOptions, withView } from "../scene/scene.ts";
import { limitNames, showingOwnResult } from "../scene/settings.ts";
import { viewTable } from "../scene/view.ts";
import type { Store } from "../store/store.ts";
import { type Text, text } from "../text/text.ts";
import * as words from "./words.ts";

const fields = {
  book: viewTable.book,
  ...optionTable,
  testShare: viewTable.testShare,
  testRows: viewTable.testRows,
};
type Name = keyof typeof fields;

const mostItems = 6;
const drawnAtRandom = text("{0} at random");

const briefly = (items: unknown[]) =>
  items.slice(0, mostItems).join(", ") + (items.length > mostItems ? ", …" : "");

function valueText({ scene, run, say }: Snapshot, name: Name, value: unknown): string {
  const { start, picks } = scene.options;
  const field: Field = fields[name];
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

function without(scene: Scene, name: Name): Scene {
  if (name === "book") return withBook(scene, undefined);
  if (name === "testShare" || name === "testRows")
    return carryPicks(scene, withView(scene, { [name]: undefined }));
  const next = withOptions(scene, { [name]: undefined });
  if (name === "start") return keepingBook(scene, next, ["bias"]);
  return limitNames.includes(name) ? showingOwnResult(next) : next;
}

/** Every setting that changes the run from the default one, each with a way to take it back. The settings' card hides those that it shows. */
export function settingsInForce(store: Store, snapshot: Snapshot): TemplateResult | "" {
  const { scene, run, say } = snapshot;
  const values: Partial<Record<Name, unknown>> = { ...scene.view, ...scene.options };
  const classes = Math.max(2, run.sample.trainedClasses);
  // One item stands for all of a book's conventions, for as long as the run has them.
  const hasBook = !!scene.view.book && runsAsBook(scene, classes);
  const unlisted = hasBook ? Object.keys(bookOptions(scene, classes)) : ["book"];
  const isDefault = (name: Name) =>
    values[name] === undefined ||
    values[name] === fields[name].fallback ||
    (name === "positive" && [positiveByLabel(scene), scene.data.classes[1]].includes(scene.options.positive));
  const names = (Object.keys(fields) as Name[]).filter(
    (name) => !isDefault(name) && !unlisted.includes(name),
  );
  if (names.length === 0) return "";
  const item = (name: Name) => {
    const [label, value] = [say(fields[name].label as Text), valueText(snapshot, name, values[name])];
    const canReset = !store.isReadonly && areCompatible(without(scene, name).options, classes);
    const reset = html`<button aria-label=${say(words.reset, label)} @click=${() => store.edit(without(store.scene, name))}>×</button>`;
    return html`<li class=${fields[name].group === "main" ? "in-card" : ""}>${value ? say(words.setting, label, value) : label}${canReset ? reset : ""}</li>`;
  };
  return html`<ul class="in-force" aria-label=${say(words.inForce)}>${names.map(item)}</ul>`;
}
