import { PerceptronCue } from "./cue.ts";
import { PerceptronLab } from "./element.ts";
import { isBrowserTooOld } from "./support.ts";
import { PerceptronValue } from "./value.ts";

// A page may include the script more than once.
if (globalThis.customElements && !customElements.get("perceptron-lab")) {
  customElements.define("perceptron-lab", PerceptronLab);
  // Where no figure can run, these stay the plain text that they are.
  if (!isBrowserTooOld()) {
    customElements.define("perceptron-cue", PerceptronCue);
    customElements.define("perceptron-value", PerceptronValue);
  }
}
