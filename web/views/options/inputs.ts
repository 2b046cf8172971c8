// The widget that sets each option.
import { html, type TemplateResult } from "lit";
import { checkbox, select, textField } from "../../controls/widgets.ts";
import { maxDegree } from "../../engine/facts.generated.ts";
import { checkField } from "../../engine/fields.ts";
import { drawsUnits } from "../../engine/options.ts";
import { plainTerms, productTerms } from "../../engine/terms.ts";
import { aboveZero } from "../../engine/words.ts";
import { className, columnNames, termName } from "../../explain/notation.ts";
import { suitableGamma } from "../../run/remedy.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { filled, type Text } from "../../text/text.ts";
import { unitSlider } from "../unit-slider.ts";
import { commit, fields, isOffered, labelOf, type Name, settingOf, shownValue } from "./change.ts";
import { typedAs } from "./typed.ts";
import * as words from "./words.ts";

const mostColumnsWithBoxes = 4;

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
    commit(store, "features", () =>
      features.length === 0 || features.join() === plain.join() ? undefined : features,
    );
  };
  return html`<div class="terms">${offered.map(
    (term) =>
      html`<label>${checkbox(chosen.includes(term), (isOn) => toggle(term, isOn))}${termName(term, columnNames(scene))}</label>`,
  )}</div>`;
}

function kernelPair(store: Store, { scene, run, say }: Snapshot, label: string): TemplateResult {
  const { kernel } = scene.options;
  const field = fields.kernel;
  const [type = "none", size] = kernel ? field.write(kernel).split(" ") : [];
  const choose = (chosen: string) =>
    commit(store, "kernel", () =>
      chosen === "none" ? undefined : field.read(chosen === "rbf" ? `rbf ${suitableGamma(run)}` : chosen),
    );
  const sizeName = type === "rbf" ? "γ" : say(words.degree);
  const resize = (typed: string) =>
    commit(store, "kernel", () => {
      const resized = field.read(`${type} ${typed}`);
      const expects = type === "rbf" ? aboveZero : filled(words.wholeUpTo, maxDegree);
      checkField({ ...field, expects }, sizeName, resized, typed);
      return resized;
    });
  const types = Object.entries(field.names ?? {}).map(([each, name]) => [each, say(name)]);
  return html`<div class="pair">${select(label, types, type, choose)}
    ${size ? html`<label>${sizeName}${textField(sizeName, size, resize)}</label>` : ""}</div>`;
}

export function input(store: Store, snapshot: Snapshot, name: Name): TemplateResult {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const [field, label, value] = [fields[name], say(labelOf(name)), settingOf(scene, name)];
  const set = (next: unknown) => commit(store, name, () => next);
  if (field.isFlag) return checkbox(Boolean(value ?? field.fallback), set, label);
  if (name === "kernel") return kernelPair(store, snapshot, label);
  if (name === "units" && (!value || drawsUnits(scene.options))) return unitSlider(store, 0);
  if (name === "features" && scene.data.columns <= mostColumnsWithBoxes) return termBoxes(store, snapshot);
  if (name === "positive") {
    const choices = [1, 0].map((index) => [String(sample.classes[index]), className(sample, index)]);
    return select(label, choices.sort(), String(sample.classes[1]), set);
  }
  if (field.choices) {
    const shown = String(shownValue(scene, name));
    const offered = field.choices.filter(
      (choice) => choice === shown || isOffered(snapshot, name, field.read(choice)),
    );
    const choices = offered.map((choice) => [choice, say(field.names?.[choice] as Text)]);
    return select(label, choices, shown, (choice) => set(field.read(choice)));
  }
  const { read, write, placeholder } = typedAs(name);
  const enter = (typed: string) =>
    commit(store, name, (now) => (typed.trim() ? read(now, typed) : undefined), typed);
  return textField(label, value === undefined ? "" : write(snapshot, value), enter, placeholder(snapshot));
}
