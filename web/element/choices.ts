// What the reader can do where no line exists: bend it, add a layer, or settle for the best one.
import { drawsUnits } from "../engine/options.ts";
import type { Remedy } from "../engine/remedy.ts";
import { biasName, columnNames, termName } from "../explain/notation.ts";
import { freeBias } from "../explain/words.ts";
import { showsBest } from "../run/best.ts";
import type { Frame } from "../run/frame.ts";
import { weighsColumns } from "../run/inputs.ts";
import { suggestLayer } from "../run/layer.ts";
import { remedied } from "../run/remedy.ts";
import { classCountOf } from "../run/sample.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { type Scene, withView } from "../scene/scene.ts";
import type { Action, Store } from "../store/store.ts";
import { canEdit } from "../views/editing.ts";
import { viewsOf } from "../views/list.ts";
import * as words from "./words.ts";

/** The scene with that tab open, if it is on offer. A tag with shut tabs keeps its height. */
function showing(scene: Scene, tab: string, isFullPage: boolean): Scene {
  const isOffered = viewsOf(scene, isFullPage).some(({ id }) => id === tab);
  return isOffered && (isFullPage || scene.view.views) ? withView(scene, { tab }) : scene;
}

function remedyLabel({ scene, say }: Snapshot, { added }: Extract<Remedy, { options: object }>): string {
  if (!added) return say(words.useKernel);
  if (added.length === 0)
    return scene.options.bias === "fixed" ? say(freeBias, biasName(scene)) : say(words.addBias);
  const names = added.map((term) => termName(term, columnNames(scene)));
  return say(words.addTerms, names.length > 3 ? words.moreTerms : names.join(", "));
}

export const boundaryNames = ({ scene, run }: Snapshot): typeof words.showLine =>
  weighsColumns(scene.options) && classCountOf(run.sample) === 2 ? words.showLine : words.showBoundary;

export function choices(store: Store, snapshot: Snapshot, frame: Frame, isFullPage: boolean): Action[] {
  const { scene, remedy, say } = snapshot;
  const { units } = scene.options;
  const found: Action[] = [];
  const canChange = canEdit(store) && (remedy ? !("twins" in remedy) : !!units);
  if (canChange && remedy && "options" in remedy && !(units && remedy.added?.length !== 0)) {
    const bend = () => store.edit(showing(remedied(store.scene, remedy.options), "space", isFullPage));
    found.push([remedyLabel(snapshot, remedy), bend]);
  }
  // Units that the reader has placed are not replaced.
  if (canChange && scene.data.columns <= 2 && (!units || drawsUnits(scene.options))) {
    const addLayer = () =>
      store.after(suggestLayer, (layer) => {
        const alone = { ...layer, features: undefined, kernel: undefined, standardize: undefined };
        store.edit(showing(remedied(store.scene, alone), "layer", isFullPage));
      });
    found.push([say(units ? words.addUnits : words.addLayer), addLayer]);
  }
  if (showsBest(scene.options) && !scene.view.quiz) {
    const toggle = () => store.look({ step: undefined, best: frame.isBest ? false : undefined });
    const { best, last } = boundaryNames(snapshot);
    found.push([say(frame.isBest ? last : best), toggle]);
  }
  return found;
}
