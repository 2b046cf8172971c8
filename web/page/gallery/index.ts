// The Examples dialog: the examples in groups, the ways to start afresh, and My work.

import { html } from "lit";
import cover from "#digits/cover";
import { captions } from "../../explain/captions.ts";
import { emptyDataset } from "../../scene/dataset.ts";
import { unpackDigits } from "../../scene/digits.ts";
import { withTranslatedNames } from "../../scene/example-names.ts";
import { fetchPreset, type PresetName, preset } from "../../scene/presets.ts";
import type { Store } from "../../store/store.ts";
import { type Text, text } from "../../text/text.ts";
import { Dialog } from "../dialog.ts";
import type { Visit } from "../visit.ts";
import * as words from "../words.ts";
import { onArrowKey } from "./arrow-keys.ts";
import { openGenerator } from "./generator.ts";
import styles from "./style.css";
import { Thumbnails } from "./thumbnails.ts";
import { workList } from "./work-list.ts";

const groups: [title: Text, examples: PresetName[]][] = [
  [text("Start here"), ["snacks", "welcome", "digits", "weight-space"]],
  [text("Logic gates"), ["and", "or", "nand", "xor"]],
  [text("When no line will do"), ["circles", "moons", "outlier", "iris-three"]],
  [text("A second layer"), ["xor-by-hand", "xor-learned", "triangle", "spiral"]],
  [text("Worked examples"), ["two-squares", "number-line", "eleven-points", "iris-prml"]],
  [
    text("From books and courses"),
    [
      "li-hang",
      "li-hang-picked",
      "six-points",
      "raschka",
      "hagan",
      "fausett-and",
      "negnevitsky-and",
      "zurada",
      "cs188-two",
      "cs188-three",
      "omega-two",
      "omega-three",
      "omega-three-all",
    ],
  ],
];

const outlines = {
  plane: "M4 12h16M12 4v16",
  line: "M3 12h18M7 9.5v5M12 9.5v5M17 9.5v5",
  points: "M6 15h.01M9 19h.01M10 13h.01M15 9h.01M14 5h.01M19 7h.01",
  work: "M4 6h6l2 2h8v11H4z",
};

export function openGallery(store: Store, visit: Visit, { isAtWork = false } = {}): void {
  const { say } = store;
  const { origin } = store.document;
  const thumbnails = new Thumbnails(store);
  const open = (...opened: Parameters<Store["open"]>) => {
    store.open(...opened);
    dialog.close();
  };

  const card = (name: PresetName) => {
    const isOpen = origin.kind === "example" && origin.name === name;
    const show = () => open(withTranslatedNames(preset(name), say), { origin: { kind: "example", name } });
    const complain = (error: unknown) => {
      dialog.close();
      store.set({ complaint: { error } });
    };
    const choose = () => fetchPreset(name).then(() => dialog.element.open && show(), complain);
    const pictured = async () =>
      name === "digits" ? { data: await unpackDigits(cover), options: {}, view: {} } : preset(name);
    return html`<button class="quiet card" data-example=${name} aria-current=${isOpen} ?autofocus=${isOpen} @click=${choose}>
      ${thumbnails.of(pictured)}<b>${say(words.presets[name])}</b><small>${say(captions[name])}</small></button>`;
  };
  const start = (id: string, icon: keyof typeof outlines, label: Text, action: () => void) =>
    html`<button data-example=${id} @click=${action}>
      <svg class="glyph ${icon}-glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${outlines[icon]}></path></svg>${say(label)}</button>`;
  const blank = (columns: number) => () => open({ data: emptyDataset(columns), options: {}, view: {} });

  const dialog: Dialog = new Dialog(
    store,
    words.examples,
    () => html`<div class="shelves">
      <section class="starts" @keydown=${onArrowKey}><h3>${say(words.yourOwn)}</h3>
        ${start("2", "plane", words.blankPlane, blank(2))}${start("1", "line", words.blankLine, blank(1))}
        ${start("generate", "points", words.generate, () => openGenerator(store))}${start("work", "work", words.myWork, work.focus)}
      </section>
      <div class="examples" @keydown=${onArrowKey}>
        ${groups.map(([title, names]) => html`<section><h3>${say(title)}</h3>${names.map(card)}</section>`)}
      </div>
      ${work.template()}</div>`,
  );
  const work = workList(store, visit, dialog, thumbnails);
  dialog.element.className = "gallery";
  dialog.element.setAttribute("closedby", "any");
  dialog.element.addEventListener("close", () => thumbnails.close());
  dialog.open(styles);
  work.refresh().then(() => isAtWork && work.focus());
}
