// The Book picker, and the rule that a book comes to.
import { html, type TemplateResult } from "lit";
import { formulaList } from "../../controls/maths.ts";
import { hint, select } from "../../controls/widgets.ts";
import type { Options } from "../../engine/options.ts";
import { ruleFormulas } from "../../explain/rule.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type BookName, bookNames, books, bookTitles } from "../../scene/books.ts";
import { bookOptions, classConventions, followsBook, withBook } from "../../scene/conventions.ts";
import { withTranslatedNames } from "../../scene/example-names.ts";
import { type PresetName, preset } from "../../scene/presets.ts";
import { withView } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Store } from "../../store/store.ts";
import { classCount, labelOf } from "./change.ts";
import * as words from "./words.ts";

const examples: Partial<Record<BookName, PresetName>> = {
  "li-hang": "li-hang",
  ishii: "six-points",
  raschka: "raschka",
  hagan: "hagan",
  fausett: "fausett-and",
  negnevitsky: "negnevitsky-and",
  zurada: "zurada",
  cs188: "cs188-two",
  augmented: "omega-two",
};

/** The scene's book, or that it has none, and whether the settings are still that book's. */
export function bookTitle(snapshot: Snapshot): string {
  const { scene, say } = snapshot;
  const { book } = scene.view;
  if (followsBook(scene, classCount(snapshot))) return say(book ? bookTitles[book] : words.standard);
  return book ? say(words.changed, say(bookTitles[book])) : say(words.custom);
}

function chooseBook(store: Store, book: BookName | undefined): void {
  const scene = withBook(store.scene, book);
  store.edit(markChosen(scene, "book", "notation", "symbols", ...Object.keys(bookOptions(scene))));
}

/** `then` is told what was chosen: a book, the standard conventions, or Match my table. */
export function bookPicker(
  store: Store,
  snapshot: Snapshot,
  then: (choice: "book" | "standard" | "match") => void,
): TemplateResult {
  const { scene, say } = snapshot;
  const isChanged = !followsBook(scene, classCount(snapshot));
  const choices = [
    ["standard", say(words.standard)],
    ...bookNames.map((name) => [name, say(bookTitles[name])]),
    ...(isChanged ? [["changed", bookTitle(snapshot)]] : []),
    ["match", `${say(words.matchMyTable)}…`],
  ];
  const choose = (choice: string) => {
    const book = bookNames.find((name) => name === choice);
    if (book || choice === "standard") chooseBook(store, book);
    then(book ? "book" : choice === "match" ? "match" : "standard");
  };
  return select(
    say(labelOf("book")),
    choices,
    isChanged ? "changed" : (scene.view.book ?? "standard"),
    choose,
  );
}

/** Why one of the book's conventions is not applied, if one is not. */
function leftOut(snapshot: Snapshot): string {
  const { scene, say } = snapshot;
  if (!scene.view.book) return "";
  const applied = bookOptions(scene, classCount(snapshot));
  const { options } = books[scene.view.book];
  const isLeftOut = (name: keyof Options) =>
    options[name] !== undefined && applied[name] === undefined && scene.options[name] !== options[name];
  if (classCount(snapshot) > 2 && classConventions.some(isLeftOut)) return say(words.forTwoClasses);
  if (!isLeftOut("bias")) return "";
  return say(options.bias === "fixed" ? words.needsThreshold : words.needsConstant);
}

export const ruleInForce = (snapshot: Snapshot): TemplateResult =>
  html`<p class="rule-formulas">${formulaList(ruleFormulas(snapshot.scene))}</p>${hint(leftOut(snapshot))}`;

export function exampleButton(store: Store, { scene, say }: Snapshot): TemplateResult | "" {
  const name = scene.view.book && examples[scene.view.book];
  if (!name || name === scene.view.example) return "";
  const open = () =>
    store.open(withView(withTranslatedNames(preset(name), say), { views: scene.view.views }), {
      origin: { kind: "example", name },
    });
  return html`<button class="worked-example" @click=${open}>${say(words.workedExample)}</button>`;
}
