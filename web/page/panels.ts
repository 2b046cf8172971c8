import type { PerceptronLab } from "../element/element.ts";
import { captions } from "../explain/captions.ts";
import { optionsPanel } from "../views/options/index.ts";
import css from "../views/options/style.css";
import { pointsTab } from "../views/points/index.ts";

/** Gives a figure what perceptron-lab.js leaves out to stay light. */
export function addPanels(lab: PerceptronLab): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  lab.shadowRoot?.adoptedStyleSheets.push(sheet);
  Object.assign(lab.store, { optionsPanel, pointsTab, captions });
}
