import { html, type TemplateResult } from "lit";
import { namingControls } from "../../explain/errors.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { sayError, type Text } from "../../text/text.ts";
import { fields, labelOf, type Name } from "./change.ts";
import { input } from "./inputs.ts";

/** Why this control's last change was refused, if it was. */
export function refusal({ complaint, language }: Store, name: Name): TemplateResult | undefined {
  if (complaint?.control !== name) return undefined;
  return html`<small class="error" role="alert">${sayError(language, namingControls(complaint.error))}</small>`;
}

/** An option's name, its widget and its line of help. */
export function control(store: Store, snapshot: Snapshot, name: Name): TemplateResult {
  const [label, help] = [labelOf(name), fields[name].help as Text].map((each) => store.say(each));
  const parts = html`<span>${label}</span>${input(store, snapshot, name)}${refusal(store, name) ?? html`<small>${help}</small>`}`;
  return html`<div role="group" aria-label=${label}>${
    fields[name].isFlag
      ? html`<label class="control">${parts}</label>`
      : html`<div class="control ${name}-control">${parts}</div>`
  }</div>`;
}
