import { html, type TemplateResult } from "lit";
import { glyph } from "../../controls/icons.ts";
import type { Group } from "../../engine/fields.ts";
import { areCompatible } from "../../engine/job.ts";
import { drawsUnits, type Options } from "../../engine/options.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import type { Text } from "../../text/text.ts";
import type { Panel } from "../view.ts";
import { bookPicker, bookTitle, exampleButton, ruleInForce } from "./book.ts";
import { classCount, fields, isOffered, labelOf, type Name } from "./change.ts";
import { control, refusal } from "./control.ts";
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
    targets: !isOffered(snapshot, "targets", "0/1"),
    updateBy: !isOffered(snapshot, "updateBy", "error"),
    margin: !isOffered(snapshot, "margin", 1),
    rivals: !isMany,
    epochs: !isOffered(snapshot, "epochs", 1),
    positive: isMany || view.versus?.length === 1,
    start: !!options.kernel,
    features: !!options.kernel || !!options.units,
    units: !!options.kernel || !!options.features,
    kernel: !!options.features || !!options.units || !takes({ kernel: { type: "rbf", gamma: 1 } }),
    picks: !takes({ picks: [0] }),
    seed: !drawsUnits(options) && !["shuffle", "shuffle-once", "random"].includes(options.order ?? ""),
  };
}

function mainSettings(store: Store, snapshot: Snapshot, picker: TemplateResult): TemplateResult {
  const { say } = store;
  const setting = (name: Name, widget = input(store, snapshot, name)) =>
    html`<label title=${say(fields[name].help as Text)}><span>${say(labelOf(name))}</span>${widget}</label>`;
  const names = namesIn("main").filter((name) => name !== "book");
  return html`<div class="main-settings">${setting("book", picker)}${names.map((name) => setting(name))}${names.map((name) => refusal(store, name))}</div>`;
}

function groups(store: Store, snapshot: Snapshot): TemplateResult[] {
  const idle = idleOptions(snapshot);
  const { testFileRows } = snapshot.scene.view;
  const inUse = Object.entries(words.groups).filter(([group]) =>
    namesIn(group as Group).some((name) => !idle[name]),
  );
  return inUse.map(
    ([group, title]) => html`<fieldset><legend>${store.say(title)}</legend>
      ${namesIn(group as Group).map((name) => (idle[name] ? "" : control(store, snapshot, name)))}
      ${group === "rule" ? html`${ruleInForce(snapshot)}${exampleButton(store, snapshot)}` : ""}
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
  const { say } = store;
  let isOpen = false;
  /** What the Book picker has called up. */
  let shown: "book" | "match" | undefined;
  let matcher: ((snapshot: Snapshot) => TemplateResult) | undefined;
  let root: HTMLElement | undefined;
  let wantsFocus = false;

  const dismiss = () => {
    shown = undefined;
    root?.querySelector<HTMLElement>(".main-settings select")?.focus({ preventScroll: true });
    store.redraw();
  };
  /** Beside the plot the book's card lies over the open view, and so gives way to a press on anything else. */
  const shutCardIfOutside = ({ target }: Event) => {
    const pressed = target as Element;
    if (shown !== "book" || !pressed.closest(".beside") || pressed.closest(".settings, .book")) return;
    shown = undefined;
    store.redraw();
  };
  const openMatcher = async () => {
    const { createMatcher } = await import("./match.ts");
    matcher ??= createMatcher(store, dismiss);
    [shown, isOpen, wantsFocus] = ["match", false, true];
    store.redraw();
  };
  const onPicked = (choice: "book" | "standard" | "match") => {
    shown = choice === "book" ? choice : undefined;
    if (shown) root?.addEventListener("click", shutCardIfOutside, { capture: true });
    if (choice === "match") openMatcher().catch((error) => store.set({ complaint: { error } }));
    store.redraw();
  };
  const toggle = (event: Event) => {
    isOpen = (event.target as HTMLDetailsElement).open;
    if (isOpen) shown = undefined;
    store.redraw();
  };
  const onEscape = (act: (event: Event) => void) => (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.isComposing) return;
    if ((event.currentTarget as Element).matches("details:not([open])")) return;
    event.preventDefault();
    act(event);
  };
  const head = (title: Text, back: (event: Event) => void) =>
    html`<div class="sheet-head"><button @click=${back}>${glyph("back")}${say(words.back)}</button><b>${say(title)}</b></div>`;
  const allOptions = (snapshot: Snapshot) =>
    html`<div class="sheet">${head(words.allOptions, close)}<div class="groups">${groups(store, snapshot)}</div></div>`;
  const matchSheet = (snapshot: Snapshot) =>
    html`<div class="matching" @keydown=${onEscape(dismiss)}><div class="sheet">${head(words.matchMyTable, dismiss)}${matcher?.(snapshot)}</div></div>`;
  const bookCard = (snapshot: Snapshot) => html`<div class="book card" @keydown=${onEscape(dismiss)}>
    <div class="book-head"><b>${bookTitle(snapshot)}</b>${exampleButton(store, snapshot)}
      <button class="icon" aria-label=${say(words.close)} @click=${dismiss}>✕</button></div>${ruleInForce(snapshot)}</div>`;
  return {
    template: (snapshot) =>
      store.isReadonly
        ? ""
        : html`<div class="settings card">${mainSettings(store, snapshot, bookPicker(store, snapshot, onPicked))}
            <details class="options" @toggle=${toggle} @keydown=${onEscape(close)}>
              <summary>${say(words.allOptions)}${glyph("forward")}</summary>${isOpen ? allOptions(snapshot) : ""}</details>
            ${shown === "match" ? matchSheet(snapshot) : ""}</div>
          ${shown === "book" && snapshot.scene.view.book ? bookCard(snapshot) : ""}`,
    paint(painted) {
      root = painted;
      if (!wantsFocus || shown !== "match") return;
      wantsFocus = false;
      root.querySelector<HTMLDetailsElement>(".options")?.removeAttribute("open");
      root.querySelector<HTMLElement>(".match textarea")?.focus();
    },
  };
}
