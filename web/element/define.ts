import { PerceptronLab } from "./element.ts";

// A page may include the script more than once.
if (globalThis.customElements && !customElements.get("perceptron-lab")) {
  customElements.define("perceptron-lab", PerceptronLab);
}
