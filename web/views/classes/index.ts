import { html, type TemplateResult } from "lit";
import { select, table } from "../../controls/widgets.ts";
import { className } from "../../explain/notation.ts";
import { label } from "../../explain/words.ts";
import { gridPicture } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { forOtherClasses, withStatedSign } from "../../scene/rows.ts";
import { withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { confusionGrid } from "./grid.ts";
import * as words from "./words.ts";

const mostInMatrix = 40;

function chooser(store: Store, { scene, say }: Snapshot): TemplateResult {
  const { data, view } = scene;
  const [first = "", second = ""] = view.versus ?? [];
  const classes = data.classes.map((name, index) => [String(name), className(data, index)]);
  const choose = (...names: string[]) =>
    store.edit(
      withStatedSign(
        withView(forOtherClasses(store.scene), {
          versus: names[0] ? names.filter(Boolean) : undefined,
          range: undefined,
        }),
      ),
    );
  const others = [["", say(words.theRest)], ...classes.filter(([name]) => name !== first)];
  return html`<div class="actions">${select(say(label), [["", say(words.allClasses)], ...classes], first, choose)}
    ${first ? html`${say(words.against)} ${select(say(words.against), others, second, (name) => choose(first, name))}` : ""}</div>`;
}

function template(store: Store, snapshot: Snapshot): TemplateResult {
  const { scene, frame, say } = snapshot;
  const matrix = (ofTest: boolean) => {
    const grid = frame ? confusionGrid(snapshot, frame, ofTest) : [[]];
    const corner = grid.slice(0, mostInMatrix + 1).map((row) => row.slice(0, mostInMatrix + 1));
    return html`${table(say(ofTest ? words.testRows : words.trainingRows), corner)}
      ${grid.length > corner.length ? html`<p class="hint">${say(words.firstOnly, mostInMatrix)}</p>` : ""}`;
  };
  return html`${scene.data.classes.length > 2 && !store.isReadonly ? chooser(store, snapshot) : ""}
    ${frame ? matrix(false) : ""}${frame?.test ? matrix(true) : ""}`;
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
