import type { PerceptronLab } from "../element/element.ts";
import { captions } from "./captions.ts";
import { optionsPanel } from "./options.ts";
import css from "./panels.css";
import { pointsTab } from "./points.ts";

/** Gives a figure what perceptron-lab.js leaves out to stay light. */
export function addPanels(lab: PerceptronLab): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  lab.shadowRoot?.adoptedStyleSheets.push(sheet);
  Object.assign(lab.figure, { optionsPanel, pointsTab, captions });
}
