import { html, type TemplateResult } from "lit";
import { hint, select } from "../../controls/widgets.ts";
import { className } from "../../explain/notation.ts";
import { label } from "../../explain/words.ts";
import { gridPicture } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { forOtherClasses, withStatedSign } from "../../scene/rows.ts";
import { withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import { canEdit } from "../editing.ts";
import type { Drawing, Panel } from "../view.ts";
import { confusionGrid } from "./grid.ts";
import { confusionMatrix } from "./matrix.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

function chooser(store: Store, { scene, say }: Snapshot): TemplateResult {
  const { data, view } = scene;
  const [first = "", second = ""] = view.versus ?? [];
  const classes = data.classes.map((name, index) => [String(name), className(data, index)]);
  const choose = (...names: string[]) =>
    store.edit(
      withStatedSign(
        forOtherClasses(
          store.scene,
          withView(store.scene, {
            versus: names[0] ? names.filter(Boolean) : undefined,
            range: undefined,
          }),
        ),
      ),
    );
  const others = [["", say(words.theRest)], ...classes.filter(([name]) => name !== first)];
  return html`<div class="actions">${select(say(label), [["", say(words.allClasses)], ...classes], first, choose)}
    ${first ? html`${say(words.against)} ${select(say(words.against), others, second, (name) => choose(first, name))}` : ""}</div>`;
}

function template(store: Store, snapshot: Snapshot): TemplateResult {
  const { scene, frame, say } = snapshot;
  const matrix = (ofTest: boolean) => frame && confusionMatrix(snapshot, frame, ofTest, store.palette);
  return html`${scene.data.classes.length > 2 && canEdit(store) ? chooser(store, snapshot) : ""}
    ${matrix(false)}${frame?.test ? matrix(true) : ""}${hint(frame ? say(words.howToRead) : "")}`;
}

export const createPanel = (store: Store): Panel => ({ template: (snapshot) => template(store, snapshot) });

export const drawing: Drawing = {
  draw(snapshot, canvas) {
    const { frame } = snapshot;
    return gridPicture(
      [frame && confusionGrid(snapshot, frame, false), frame?.test && confusionGrid(snapshot, frame, true)],
      canvas,
    );
  },
};
