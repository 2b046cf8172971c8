import { html, type TemplateResult } from "lit";
import { glyph } from "../../controls/icons.ts";
import type { Group } from "../../engine/fields.ts";
import { areCompatible } from "../../engine/job.ts";
import type { Options } from "../../engine/options.ts";
import { namingControls } from "../../explain/errors.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { sayError, type Text } from "../../text/text.ts";
import type { Panel } from "../view.ts";
import { classCount, fields, labelOf, type Name } from "./change.ts";
import { input } from "./inputs.ts";
import { testFileControl } from "./test-file.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

const namesIn = (group: Group) =>
  (Object.keys(fields) as Name[]).filter((name) => fields[name].group === group);

/** The options that have no meaning beside the others, and so get no control. */
function idleOptions(snapshot: Snapshot): Partial<Record<Name, boolean>> {
  const { options, view } = snapshot.scene;
  const isMany = classCount(snapshot) > 2;
  const takes = (changes: Options) => areCompatible({ rule: options.rule, ...changes }, 2);
  return {
    tie: isMany,
    positive: isMany || view.versus?.length === 1,
    start: !!options.kernel,
    features: !!options.kernel,
    kernel: !!options.features || !takes({ kernel: { type: "rbf", gamma: 1 } }),
    picks: !takes({ picks: [0] }),
    seed: options.order !== "shuffle" && options.order !== "random",
  };
}

/** Why this control's last change was refused, if it was. */
function refusal({ complaint, language }: Store, name: Name): TemplateResult | undefined {
  if (complaint?.control !== name) return undefined;
  return html`<small class="error" role="alert">${sayError(language, namingControls(complaint.error))}</small>`;
}

function mainSettings(store: Store, snapshot: Snapshot): TemplateResult {
  const { say } = store;
  const setting = (name: Name) =>
    html`<label title=${say(fields[name].help as Text)}><span>${say(labelOf(name))}</span>${input(store, snapshot, name)}</label>`;
  const names = namesIn("main");
  return html`<div class="main-settings">${names.map(setting)}${names.map((name) => refusal(store, name))}</div>`;
}

function control(store: Store, snapshot: Snapshot, name: Name): TemplateResult {
  const [label, help] = [labelOf(name), fields[name].help as Text].map((each) => store.say(each));
  const parts = html`<span>${label}</span>${input(store, snapshot, name)}${refusal(store, name) ?? html`<small>${help}</small>`}`;
  return html`<div role="group" aria-label=${label}>${
    fields[name].isFlag
      ? html`<label class="control">${parts}</label>`
      : html`<div class="control ${name}-control">${parts}</div>`
  }</div>`;
}

function groups(store: Store, snapshot: Snapshot): TemplateResult[] {
  const idle = idleOptions(snapshot);
  const { testFileRows } = snapshot.scene.view;
  return Object.entries(words.groups).map(
    ([group, title]) => html`<fieldset><legend>${store.say(title)}</legend>
      ${namesIn(group as Group).map((name) => (idle[name] ? "" : control(store, snapshot, name)))}
      ${group === "test" && testFileRows ? testFileControl(store, testFileRows) : ""}</fieldset>`,
  );
}

function close({ currentTarget }: Event): void {
  const options = (currentTarget as Element).closest("details") as HTMLDetailsElement;
  options.open = false;
  options.querySelector("summary")?.focus({ preventScroll: true });
}

/** Three settings in sight, and the rest one step away. */
export function createPanel(store: Store): Panel {
  let isOpen = false;
  const toggle = (event: Event) => {
    isOpen = (event.target as HTMLDetailsElement).open;
    store.redraw();
  };
  const closeOnEscape = (event: KeyboardEvent) =>
    event.key === "Escape" && !event.isComposing && close(event);
  const sheet = (snapshot: Snapshot) => html`<div class="sheet">
    <div class="sheet-head"><button @click=${close}>${glyph("back")}${store.say(words.back)}</button><b>${store.say(words.allOptions)}</b></div>
    <div class="groups">${groups(store, snapshot)}</div></div>`;
  return {
    template: (snapshot) =>
      store.isReadonly
        ? ""
        : html`<div class="settings card">${mainSettings(store, snapshot)}
            <details class="options" @toggle=${toggle} @keydown=${closeOnEscape}>
              <summary>${store.say(words.allOptions)}${glyph("forward")}</summary>${isOpen ? sheet(snapshot) : ""}</details></div>`,
  };
}
