// The examples' columns and classes are shown in the reader's language. Their labels stay English, so that
// `positive`, `versus`, the order of the classes and stored scenes are the same in every language.
import { type Say, text } from "../text/text.ts";
import type { Scene } from "./scene.ts";

const names = new Map(
  [
    text("sweetness"),
    text("crunch"),
    text("like"),
    text("dislike"),
    text("sepal length"),
    text("sepal width"),
    text("petal length"),
    text("petal width"),
    text("setosa"),
    text("versicolor"),
    text("virginica"),
  ].map((name) => [name.english, name]),
);

/** A symbol's property is copied by each edit of a dataset, and left out of JSON and the database. */
const sayKey = Symbol("say");

/** Has an example's names said by `say` from now on. Other data is the user's own, and is shown as it is. */
export const withTranslatedNames = (scene: Scene, say: Say, isExample = !!scene.view.example): Scene =>
  isExample ? { ...scene, data: Object.assign({ ...scene.data }, { [sayKey]: say }) } : scene;

/** A column's or a class's name as the reader of this dataset or sample sees it. */
export function shownName(data: object, name: string): string {
  const [say, message] = [(data as { [sayKey]?: Say })[sayKey], names.get(name)];
  return say && message ? say(message) : name;
}
