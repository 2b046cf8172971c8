import "./define.ts";
import { PerceptronLab } from "./element.ts";

declare global {
  interface HTMLElementTagNameMap {
    "perceptron-lab": PerceptronLab;
  }
}

export { PerceptronLab };
