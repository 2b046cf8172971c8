import { type Model, predict, record, separability, train } from "perceptron-lab";
import { renderSvg } from "perceptron-lab/figure";
import { readTable } from "perceptron-lab/table";
import "perceptron-lab/element";

const data = { x: [[0], [1]], y: ["no", "yes"] };
export const labels: string[] = await predict(await train(data), [[2]]);
export const fromTable: Model = await train(readTable("1,a\n2,b"));
export const fromFigure: Model | null = document.createElement("perceptron-lab").result;
export const picture: string = await renderSvg({ preset: "and", maxEpochs: 2, theme: "auto" });

export const source: "loop" | "separator" | "best" = (await train(data)).source;
(await record(data)).close();

const verdict = await separability(data);
export const margin: number | null = verdict.separable ? verdict.margin : null;

// @ts-expect-error: there is no such order.
await train(data, { order: "backwards" });
