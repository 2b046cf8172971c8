// Weights that the reader sets, in place of those that the run finds.
import { startOf } from "../engine/options.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { withBooksBias } from "../scene/conventions.ts";
import { startingAt, withView } from "../scene/scene.ts";
import type { Store } from "./store.ts";

export const canSetWeights = ({ isReadonly }: Store, { frame, run }: Snapshot): boolean =>
  !isReadonly && !!frame && !run.options.kernel && run.result?.status !== "diverged";

/** `rows` are in the units trained in: for each score its weights, then its bias. One gesture is one step of undo. */
export function setWeights(store: Store, rows: number[][], gesture?: object): void {
  if (!rows.flat().every(Number.isFinite)) return;
  const hasBias = store.scene.options.bias !== false;
  // Adding 0 turns −0 into 0.
  const start = startOf(rows.map((row) => (hasBias ? row : row.with(-1, 0)).map((value) => value + 0)));
  store.player.reset();
  store.edit(withView(store.scene, { weights: start, step: undefined }), gesture);
}

/** Makes the weights set by hand the start, and plays the run from there. */
export function learnFromHere(store: Store): void {
  const { scene } = store;
  if (!scene.view.weights) return;
  const options = startingAt(scene.options, scene.view.weights);
  const started = withBooksBias(scene, { ...scene, options });
  store.edit(withView(started, { weights: undefined, step: 0, example: undefined }));
  store.player.play();
}

export const backToRun = (store: Store): void => store.edit(withView(store.scene, { weights: undefined }));
