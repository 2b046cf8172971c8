// The entry of perceptron-lab.js.
import { PerceptronLab } from "./index.ts";
import * as kit from "./kit.ts";

Object.assign(PerceptronLab, { kit });
