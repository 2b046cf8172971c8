import { html, type TemplateResult } from "lit";
import { checkbox, select, textField } from "../../controls/widgets.ts";
import { checkField, splitWords } from "../../engine/fields.ts";
import { areCompatible, checkCompatible } from "../../engine/job.ts";
import { type Options, optionTable, type Rule, type Start, startRows } from "../../engine/options.ts";
import { withRule } from "../../engine/rules.ts";
import { plainTerms, productTerms } from "../../engine/terms.ts";
import {
  className,
  columnNames,
  isAugmented,
  termName,
  termNames,
  weightName,
} from "../../explain/notation.ts";
import { suitableGamma } from "../../run/remedy.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { allRows } from "../../scene/dataset.ts";
import { carryPicks, forOtherClasses, withRows } from "../../scene/rows.ts";
import { patch, type Scene, withOptions, withView } from "../../scene/scene.ts";
import { markChosen, showingOwnResult } from "../../scene/settings.ts";
import { firstFileRow, firstTestRow } from "../../scene/split.ts";
import { viewTable } from "../../scene/view.ts";
import type { Store } from "../../store/store.ts";
import { LabError, sayError, type Text } from "../../text/text.ts";
import type { Panel } from "../view.ts";
import { numberColumns, writeTerms } from "./typed-terms.ts";
import * as words from "./words.ts";

const fields = { ...optionTable, ...viewTable };
type Name = keyof typeof fields;

const labelOf = (name: Name) => fields[name].label as Text;

const classCount = ({ run }: Snapshot) => Math.max(2, run.sample.trainedClasses);

/** Each term that stays keeps its starting weight, and a new one starts at 0. */
function carriedStart(before: Scene, after: Scene): Options {
  const { start, tie } = before.options;
  if (!start || Array.isArray(start.bias)) return {};
  const [was, is] = [before, after].map(({ data, options }) => options.features ?? plainTerms(data.columns));
  const weights = is.map((term) => (start.weights[was.indexOf(term)] as number) ?? 0);
  return [...weights, start.bias].some(Boolean) ? { start: { ...start, weights }, tie } : {};
}

/** The names of the numbers in Start, in the order typed: w₀ comes first, and b last. */
function startNames(scene: Scene): string[] {
  const count = termNames(scene).length;
  const names = Array.from({ length: count + 1 }, (_, index) => weightName(scene, index, count));
  return isAugmented(scene) ? [...names.slice(-1), ...names.slice(0, -1)] : names;
}

/** Refuses what is well formed, yet does not fit these rows. */
function checkFit(snapshot: Snapshot, name: Name, value: unknown): void {
  const { scene, run } = snapshot;
  const names = startNames(scene);
  const outputs = classCount(snapshot) > 2 ? classCount(snapshot) : 1;
  const rows = name === "start" && value ? startRows(value as Start) : undefined;
  if (rows && (rows.length !== outputs || rows[0].length !== names.length)) {
    throw new LabError(outputs > 1 ? words.needsEach : words.needs, names.length, listed(names));
  }
  const isStray = (row: number) => row < 0 || row >= run.sample.trainCount;
  if (name === "picks" && (value as number[] | undefined)?.some(isStray))
    throw new LabError(words.notInTraining);
  const spare = Math.max(0, firstFileRow(scene) - 2);
  if (name === "testRows" && (value as number) > spare) throw new LabError(words.atMost, spare);
}

const listed = (names: string[]) =>
  (names.length > 5 ? [...names.slice(0, 3), "…", ...names.slice(-1)] : names).join(", ");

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
  if (name !== "rule") return next;
  const { rate, order, picks } = withRule(scene.options, value as Rule | undefined, classCount(snapshot));
  return withOptions(next, { rate, order, picks });
}

const isOffered = (snapshot: Snapshot, name: Name, value: unknown) =>
  areCompatible(changed(snapshot, name, value).options, classCount(snapshot));

function commit(store: Store, name: Name, value: unknown, typed = value): void {
  // Leaving a field may have changed the scene since this control was drawn.
  const snapshot = store.snapshot();
  store.attempt(() => {
    checkFit(
      snapshot,
      name,
      name === "start" && value && !fields.start.accepts(value) ? { weights: [] } : value,
    );
    checkField(fields[name], store.say(labelOf(name)), value, typed);
    const scene = markChosen(changed(snapshot, name, value), name);
    if (scene.options === snapshot.scene.options) return store.show(scene);
    checkCompatible(scene.options, classCount(snapshot));
    store.edit(scene);
  }, name);
}

function termBoxes(store: Store, snapshot: Snapshot): TemplateResult {
  const { scene } = snapshot;
  const plain = plainTerms(scene.data.columns);
  const chosen = scene.options.features ?? plain;
  const offered = [
    ...new Set([
      ...plain,
      ...productTerms(plain.length),
      ...[2, 3].flatMap((power) => plain.map((term) => `${term}^${power}`)),
      ...chosen,
    ]),
  ];
  const toggle = (term: string, isOn: boolean) => {
    const features = offered.filter((each) => (each === term ? isOn : chosen.includes(each)));
    commit(
      store,
      "features",
      features.length === 0 || features.join() === plain.join() ? undefined : features,
    );
  };
  return html`<div class="terms">${offered.map(
    (term) =>
      html`<label>${checkbox(chosen.includes(term), (isOn) => toggle(term, isOn))}${termName(term, columnNames(scene))}</label>`,
  )}</div>`;
}

function kernelControl(store: Store, snapshot: Snapshot, label: string): TemplateResult {
  const { kernel } = snapshot.scene.options;
  const [type = "none", size] = kernel ? optionTable.kernel.write(kernel).split(" ") : [];
  const set = (text: string) =>
    commit(store, "kernel", text.startsWith("none") ? undefined : optionTable.kernel.read(text), text);
  const choose = (type: string) => set(type === "rbf" ? `rbf ${suitableGamma(snapshot.run)}` : type);
  const types = Object.entries(optionTable.kernel.names ?? {}).map(([each, name]) => [each, store.say(name)]);
  return html`<div class="pair">${select(label, types, type, choose)}
    ${size ? textField(type === "rbf" ? "γ" : label, size, (text) => set(`${type} ${text}`)) : ""}</div>`;
}

function input(store: Store, snapshot: Snapshot, name: Name, label: string): TemplateResult {
  const { scene, run, frame, say } = snapshot;
  const { sample } = run;
  const field = fields[name];
  const value = { ...scene.view, ...scene.options }[name];
  const set = (next: unknown, typed?: string) => commit(store, name, next, typed);
  if (name === "kernel") return kernelControl(store, snapshot, label);
  if (name === "features" && scene.data.columns <= 4) return termBoxes(store, snapshot);
  if (name === "positive") {
    const choices = [1, 0].map((index) => [String(sample.classes[index]), className(sample, index)]);
    return select(label, choices.sort(), String(sample.classes[1]), set);
  }
  if (field.choices) {
    const offered = field.choices.filter((choice) => choice === value || isOffered(snapshot, name, choice));
    const choices = offered.map((choice) => [choice, say(field.names?.[choice] as Text)]);
    return select(label, choices, String(value ?? field.fallback), set);
  }
  // On screen a point has its number in the whole data, from 1; a pick is its place among the training rows.
  const renumber = (row: number, by: number) =>
    by > 0 ? sample.source[row] + 1 : sample.source.indexOf(row - 1);
  const shift = (rows: unknown, by: number) =>
    name === "picks" ? (rows as number[]).map((row) => renumber(row, by)) : rows;
  const placeholders: Partial<Record<Name, unknown>> = {
    rate: Number((frame?.step.rate ?? 1).toPrecision(3)),
    start: listed(startNames(scene)),
    features: writeTerms(scene, ["x1", "x2", "x1*x2"]),
  };
  // Brackets are allowed, since the page prints vectors with them.
  const turn = (text: string, by: number) => {
    if (name !== "start") return text;
    const rows = text
      .normalize("NFKC")
      .replace(/[()[\]]/g, " ")
      .split(";")
      .map(splitWords);
    return rows
      .map((row) => (isAugmented(scene) ? [...row.slice(by), ...row.slice(0, by)] : row).join(", "))
      .join("; ");
  };
  const write = () =>
    name === "features" ? writeTerms(scene, value as string[]) : turn(field.write(shift(value, 1)), -1);
  const text = value === undefined ? "" : write();
  const read = (typed: string) =>
    store.attempt(() => {
      const plain = name === "features" ? numberColumns(scene, typed) : turn(typed, 1);
      set(typed.trim() ? shift(field.read(plain), -1) : undefined, typed);
    }, name);
  return textField(label, text, read, String(placeholders[name] ?? field.fallback ?? ""));
}

function control(store: Store, snapshot: Snapshot, name: Name): TemplateResult {
  const [label, help] = [labelOf(name), fields[name].help as Text].map((each) => store.say(each));
  const { complaint, scene } = store;
  const isOn = Boolean({ ...scene.view, ...scene.options }[name] ?? fields[name].fallback);
  return html`<div class="control" role="group" aria-label=${label}>
    ${
      fields[name].isFlag
        ? html`<label>${checkbox(isOn, (next) => commit(store, name, next))}${label}</label>`
        : html`<span>${label}</span>${input(store, snapshot, name, label)}`
    }
    ${complaint?.control === name ? html`<small class="error" role="alert">${sayError(store.language, complaint.error)}</small>` : html`<small>${help}</small>`}
  </div>`;
}

/** A test file's rows train only when the person says so here. */
function testFileControl(store: Store, count: number): TemplateResult {
  const { say } = store;
  const remove = () => store.edit(withRows(store.scene, allRows(store.scene.data).slice(0, -count)));
  const train = () => {
    // Rows that "Test rows" holds out are the last, so the file's move in before them.
    const rows = allRows(store.scene.data);
    const [first, fromFile] = [firstTestRow(store.scene), firstFileRow(store.scene)];
    const order = new Int32Array([
      ...rows.slice(0, first),
      ...rows.slice(fromFile),
      ...rows.slice(first, fromFile),
    ]);
    store.edit(withView(withRows(store.scene, order), { testFileRows: undefined }));
  };
  return html`<div class="actions test-file"><span>${say(words.testFile, count)}</span>
    <button @click=${remove}>${say(words.removeTestFile)}</button><button @click=${train}>${say(words.trainOnTestFile)}</button></div>`;
}

/** A control for every option that has a meaning beside the others. */
function controls(store: Store, snapshot: Snapshot): TemplateResult {
  const { options, view } = snapshot.scene;
  const isMany = classCount(snapshot) > 2;
  const takes = (changes: Options) => areCompatible({ rule: options.rule, ...changes }, 2);
  const applies: Partial<Record<Name, unknown>> = {
    tie: !isMany,
    positive: !isMany && view.versus?.length !== 1,
    start: !options.kernel,
    features: !options.kernel,
    kernel: !options.features && takes({ kernel: { type: "rbf", gamma: 1 } }),
    picks: takes({ picks: [0] }),
    seed: options.order === "shuffle" || options.order === "random",
  };
  const names = (Object.keys(fields) as Name[]).filter(labelOf);
  const firstOfDisplay = names.indexOf("notation");
  const group = (part: Name[]) =>
    html`<div class="controls">${part.map((name) => (applies[name] === false ? "" : control(store, snapshot, name)))}</div>`;
  return html`${group(names.slice(0, firstOfDisplay))}${view.testFileRows ? testFileControl(store, view.testFileRows) : ""}
    <p class="heading">${store.say(words.display)}</p>${group(names.slice(firstOfDisplay))}`;
}

export { default as styles } from "./style.css";

export function createPanel(store: Store): Panel {
  let isOpen = false;
  const toggle = (event: Event) => {
    isOpen = (event.target as HTMLDetailsElement).open;
    store.redraw();
  };
  return {
    template: (snapshot) =>
      store.isReadonly
        ? ""
        : html`<details class="options" @toggle=${toggle}><summary>${store.say(words.title)}</summary>
            ${isOpen ? controls(store, snapshot) : ""}</details>`,
  };
}
