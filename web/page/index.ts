// The entry of lab.js: the full page around one <perceptron-lab>.

import { html, render } from "lit";
import { select } from "../controls/widgets.ts";
import type { PerceptronLab } from "../element/element.ts";
import { loadEngine } from "../engine/module.ts";
import { chooseLanguage, type Language, sayError } from "../text/text.ts";
import { onUndoKey } from "../views/plot/keyboard.ts";
import { examplesMenu } from "./examples.ts";
import { loadTools } from "./load-tools.ts";
import { mostEntries } from "./my-work.ts";
import { openMyWork } from "./my-work-dialog.ts";
import { addPanels } from "./panels.ts";
import type { Tools } from "./tools.ts";
import { Visit } from "./visit.ts";
import * as words from "./words.ts";

const languageNames = [
  ["en", "English"],
  ["ja", "日本語"],
  ["zh", "中文"],
];

const lab = document.querySelector("perceptron-lab") as PerceptronLab;
const { store } = lab;
const { say } = store;
const visit = new Visit(lab, redraw);
const slot = (id: string) => document.getElementById(id) as HTMLElement;

async function withTools(use: (tools: Tools) => unknown): Promise<void> {
  const tools = await loadTools().catch(() => undefined);
  if (!tools) visit.trouble = { text: words.offline };
  else if (visit.trouble?.text === words.offline) visit.trouble = undefined;
  redraw();
  // Where WebAssembly is blocked, the figure already says so.
  if (tools)
    await loadEngine().then(
      () => use(tools),
      () => {},
    );
}

const openData = (blob?: Blob) => withTools(({ Opener }) => new Opener(store, blob));

function setLanguage(language: Language): void {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  store.language = language;
  redraw();
}

/** The choice goes into the address, where it survives a reload and travels with a link. */
function chooseOwnLanguage(code: string): void {
  history.replaceState(history.state, "", `?lang=${code}${location.hash}`);
  setLanguage(code as Language);
}

function notice() {
  const { sent, work } = visit;
  const trouble = visit.trouble ?? (work.isFailing ? { text: words.notSaved } : undefined);
  const cause = trouble?.error ? sayError(store.language, trouble.error) : "";
  if (trouble)
    return html`<p class="note error" role="alert">${trouble.text ? say(trouble.text, cause) : cause}</p>`;
  if (work.count > mostEntries)
    return html`<p class="note" role="status">${say(words.tooMuchWork, mostEntries)}
      <button class="link" @click=${() => openMyWork(store, visit)}>${say(words.myWork)}</button></p>`;
  if (!sent) return "";
  return html`<p class="note">${say(words.visiting)}
    <button class="link" @click=${() => visit.leaveLink()}>${say(words.goHome)}</button> ·
    <button class="link" @click=${() => visit.showAsSent()}>${say(words.asSent)}</button></p>`;
}

function redraw(): void {
  const menus = html`<div class="row">${examplesMenu(store, visit, redraw)}
    <button id="open" @click=${() => openData()}>${say(words.openData)}</button>
    <button id="share" @click=${() => withTools((tools) => tools.openShare(store))}>${say(words.share)}</button></div>
    ${select(say(words.language), languageNames, store.language, chooseOwnLanguage)}`;
  const extras = html`<button id="repeat" class="link" @click=${() => withTools((tools) => tools.openExperiment(store))}>${say(words.repeat)}</button>
    <a href="article.html">${say(words.article)}</a>`;
  render(menus, slot("menus"));
  render(notice(), slot("notice"));
  render(extras, slot("extras"));
}

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  openData(file);
});
addEventListener("paste", (event) => {
  const [target] = event.composedPath();
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
  // A spreadsheet puts both its cells' text and a picture of them on the clipboard.
  const text = event.clipboardData?.getData("text/plain");
  const pasted = text?.includes("\n") ? new Blob([text]) : event.clipboardData?.files[0];
  if (pasted) openData(pasted);
});
// On its own page the figure takes undo wherever the focus is.
addEventListener("keydown", (event) => {
  if (!event.composedPath().includes(lab) && !document.querySelector("dialog")) onUndoKey(store, event);
});

addPanels(lab);
setLanguage(chooseLanguage([new URLSearchParams(location.search).get("lang"), ...navigator.languages]));
// The figure waits unseen for the saved scene, so that the first example does not flash by.
visit.restore().finally(() => lab.removeAttribute("hidden"));
