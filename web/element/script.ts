// The entry of perceptron-lab.js.
import * as engineModule from "../engine/module.ts";
import { PerceptronLab } from "./index.ts";

// The full page's scripts find the loaded engine here.
Object.assign(PerceptronLab, { engineModule });
