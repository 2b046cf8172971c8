import { html } from "lit";
import { inputOf, select } from "../../controls/widgets.ts";
import { generate, type Recipe, type Shape, shapes } from "../../scene/generators.ts";
import type { Store } from "../../store/store.ts";
import { Dialog, field } from "../dialog.ts";
import * as words from "../words.ts";
import styles from "./generator.css";

const ranges: Record<keyof Recipe, [least: number, most: number, step: number]> = {
  size: [10, 2000, 10],
  gap: [0, 0.6, 0.02],
  noise: [0, 0.3, 0.01],
  seed: [1, 100, 1],
};

/** The figure behind the dialog follows the sliders, as one step of undo. */
export function openGenerator(store: Store): void {
  const { say } = store;
  const recipe: Recipe = { size: 100, gap: 0.2, noise: 0, seed: 1 };
  let shape = "blobs";
  const apply = () => {
    store.open(
      {
        data: generate(shapes[shape as Shape], recipe),
        options: {},
        view: { range: [-1.25, 1.25, -1.25, 1.25] },
      },
      { origin: { kind: "generated" } },
      dialog,
    );
    dialog.redraw();
  };
  const slider = (name: keyof Recipe) => {
    const [least, most, step] = ranges[name];
    const slide = (event: Event) => {
      recipe[name] = inputOf(event).valueAsNumber;
      apply();
    };
    const control = html`<input type="range" min=${least} max=${most} step=${step} .value=${String(recipe[name])} @input=${slide}>`;
    return field(`${say(words.recipe[name])} ${recipe[name]}`, control);
  };
  const choose = (value: string) => {
    shape = value;
    apply();
  };
  const names = Object.entries(words.shapes).map(([name, text]) => [name, say(text)]);
  const dialog: Dialog = new Dialog(store, words.generate, () => [
    field(say(words.shape), select(say(words.shape), names, shape, choose)),
    ...(Object.keys(ranges) as (keyof Recipe)[]).map(slider),
  ]);
  dialog.element.className = "aside";
  dialog.open(styles);
  apply();
}
