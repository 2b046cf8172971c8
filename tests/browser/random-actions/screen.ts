// Runs in the page: what must never be shown, and what has been.
import { flawIn } from "../../unit/helpers/fuzz.ts";

const painted = new Set<string>();

/** From now on, the words and the shapes on canvases are checked too. */
export function watchCanvases(): void {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
    painted.add(Number.isFinite(x + y) ? text : `${text} at ${x}, ${y}`);
    fillText.call(this, text, x, y, ...rest);
  };
  window.Path2D = class extends Path2D {
    constructor(path) {
      super(path);
      if (typeof path === "string" && /NaN|Infinity|undefined/.test(path)) painted.add(path);
    }
  };
}

/** By name, something that is there only while a part of the product is in use. */
const parts = {
  "weights by hand": ".by-hand",
  "hidden units": ".unit-bar",
  book: ".book.card",
  "exam table": ".by-visit",
  match: ".matches button",
  "3-D": "[data-view=space]",
  drawing: ".pad-title button:enabled",
  remedies: ".actions button + button",
  presenting: ".presented",
  exercise: "#open-run",
  "column chooser": ".opener fieldset",
  Japanese: "html[lang=ja]",
  Chinese: "html[lang=zh-Hans]",
  refusal: ".error",
};

export const partNames = Object.keys(parts);
export const partsSeen = new Set<string>();

/** The first figure's scene, for a failure's message. */
function sceneText(): string {
  const { data, options, view } = document.querySelector("perceptron-lab").scene;
  return JSON.stringify({ options, view, x: [...data.x.subarray(0, 40)], y: [...data.y.subarray(0, 20)] });
}

export function checkScreen(): void {
  const shadows = [...document.querySelectorAll("perceptron-lab")].flatMap((lab) => lab.shadowRoot ?? []);
  const texts = [document.title, ...painted];
  painted.clear();
  for (const root of [document, ...shadows]) {
    if (root.querySelector("u")) throw new Error("A user's text became markup.");
    texts.push((root.body ?? root).textContent);
    for (const { attributes, value } of root.querySelectorAll("input, [aria-label], [title], [style], svg *"))
      texts.push(String(value ?? ""), ...Array.from(attributes, (attribute) => attribute.value));
    for (const name of partNames) if (root.querySelector(parts[name])) partsSeen.add(name);
  }
  const flaw = flawIn(texts.join("\n"));
  if (flaw) throw new Error(`The screen shows: ${flaw}\n${sceneText()}`);
  // What is not a LabError is caught and shown too, in the browser's words.
  for (const { store } of document.querySelectorAll("perceptron-lab"))
    for (const error of [store.complaint?.error, store.runState?.error])
      if (error && !error.text) throw error;
}

/** An author can write options that do not fit the points. The full page's controls must never lead to any. */
export function checkTrainable(): void {
  const { store, isFullPage } = document.querySelector("perceptron-lab");
  const { message } = store.runState?.error ?? {};
  if (isFullPage && message && !message.includes("overflow")) throw new Error(`${message}\n${sceneText()}`);
}
