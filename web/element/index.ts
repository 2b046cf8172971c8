import "./define.ts";
import { PerceptronCue } from "./cue.ts";
import type { Current } from "./current.ts";
import { PerceptronLab } from "./element.ts";
import type { AttributeProperties } from "./properties.ts";
import { PerceptronValue } from "./value.ts";

declare global {
  interface HTMLElementTagNameMap {
    "perceptron-lab": PerceptronLab & AttributeProperties;
    "perceptron-cue": PerceptronCue & AttributeProperties;
    "perceptron-value": PerceptronValue;
  }
  interface HTMLElementEventMap {
    step: CustomEvent<Current>;
  }
}

export { type Current, PerceptronCue, PerceptronLab, PerceptronValue };
