// The full page around one <perceptron-lab>.

import { html, render } from "lit";
import sharedStyles from "../controls/shared.css";
import { PerceptronLab } from "../element/element.ts";
import { onUndoKey } from "../element/undo-key.ts";
import { loadEngine } from "../engine/module.ts";
import { captions } from "../explain/captions.ts";
import { loaderOf, loadFigureWords } from "../text/catalogues.ts";
import { type Language, sayError } from "../text/text.ts";
import { notFetched } from "../text/words.ts";
import { playOnce } from "./first-play.ts";
import { drawHeader, type HeaderActions, phoneWidth } from "./header.ts";
import { rememberLanguage, startingLanguage } from "./language.ts";
import { mostEntries } from "./my-work.ts";
import { layOutWhenPrinted } from "./print.ts";
import { adoptStyles } from "./styles.ts";
import { shownTitle } from "./titles.ts";
import { Visit } from "./visit.ts";
import * as words from "./words.ts";

customElements.define("perceptron-lab", PerceptronLab);
const lab = document.querySelector("perceptron-lab") as PerceptronLab;
const { store } = lab;
const { say } = store;
const visit = new Visit(lab, redraw);
const slot = (id: string) => document.getElementById(id) as HTMLElement;

const loadPageWords = loaderOf({
  ja: () => import("#translations/page.ja"),
  zh: () => import("#translations/page.zh"),
});

/** The dialogs are fetched when first asked for. */
async function withFetched<Part>(fetching: Promise<Part>, use: (part: Part) => unknown): Promise<void> {
  const part = await fetching.catch(() => undefined);
  if (!part) visit.trouble = { text: notFetched };
  else if (visit.trouble?.text === notFetched) visit.trouble = undefined;
  redraw();
  // Where WebAssembly is blocked, the figure already says so.
  if (part)
    await loadEngine().then(
      () => use(part),
      () => {},
    );
}

const gallery = (place?: { isAtWork: boolean }) =>
  withFetched(import("./gallery/index.ts"), ({ openGallery }) => openGallery(store, visit, place));
const openData = (blobs: Blob[] = []) =>
  withFetched(import("./open/index.ts"), ({ openData }) => openData(store, blobs));
const share = () => withFetched(import("./share/index.ts"), ({ openShare }) => openShare(lab));
const repeat = () => withFetched(import("./repeat/index.ts"), ({ openRepeat }) => openRepeat(store));
const exercise = (asked?: URLSearchParams) =>
  withFetched(import("./exercise/index.ts"), ({ openExercise }) => openExercise(store, asked));
const present = () =>
  withFetched(import("./present/index.ts"), ({ startPresenting }) => startPresenting(lab));
/** The page's own items in the figure's More menu. */
const underMore = [
  { id: "repeat", label: words.repeat, open: repeat },
  { id: "exercise", label: words.exercise, open: () => exercise() },
  { id: "present", label: words.present, open: present },
];

async function setLanguage(language: Language): Promise<void> {
  await Promise.allSettled([loadFigureWords(language), loadPageWords(language)]);
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  store.language = language;
  redraw();
}

const actions: HeaderActions = {
  examples: () => gallery(),
  open: () => openData(),
  share,
  chooseLanguage(code) {
    rememberLanguage(code as Language);
    setLanguage(code as Language);
  },
};

function notice() {
  const { sent, work } = visit;
  const trouble = visit.trouble ?? (work.isFailing ? { text: words.notSaved } : undefined);
  const cause = trouble?.error ? sayError(store.language, trouble.error) : "";
  if (trouble)
    return html`<p class="note error" role="alert">${trouble.text ? say(trouble.text, cause) : cause}</p>`;
  if (work.count > mostEntries)
    return html`<p class="note" role="status">${say(words.tooMuchWork, mostEntries)}
      <button class="link" @click=${() => gallery({ isAtWork: true })}>${say(words.myWork)}</button></p>`;
  if (!sent) return "";
  return html`<p class="note">${say(words.visiting)}
    <button class="link" @click=${() => visit.leaveLink()}>${say(words.goHome)}</button> ·
    <button class="link" @click=${() => visit.showAsSent()}>${say(words.asSent)}</button></p>`;
}

function redraw(): void {
  drawHeader(store, actions);
  render(notice(), slot("notice"));
  for (const { id, label } of underMore) slot(id).textContent = say(label);
}

adoptStyles(document, sharedStyles);
for (const { id, open } of underMore) slot(id).addEventListener("click", open);
layOutWhenPrinted(lab);
phoneWidth.addEventListener("change", redraw);
lab.addEventListener("scenechange", () => slot("title").textContent === shownTitle(store) || redraw());
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  openData(files);
});
addEventListener("paste", (event) => {
  const [target] = event.composedPath();
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
  // A spreadsheet puts both its cells' text and a picture of them on the clipboard.
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isRowsOrCode = /[\n[]/.test(text);
  const pasted = isRowsOrCode ? [new Blob([text])] : [...(event.clipboardData?.files ?? [])];
  if (pasted.length > 0) openData(pasted);
});
// On its own page the figure takes undo wherever the focus is.
addEventListener("keydown", (event) => {
  if (!event.composedPath().includes(lab) && !document.querySelector("dialog")) onUndoKey(store, event);
});

lab.isFullPage = true;
store.captions = captions;
// The figure waits unseen for the saved scene, so that the first example does not flash by.
Promise.allSettled([setLanguage(startingLanguage()), visit.restore()]).then(() => {
  lab.removeAttribute("hidden");
  const asked = new URLSearchParams(location.search);
  if (asked.has("exercise")) exercise(asked);
  else if (visit.isFirst) playOnce(store);
});
