// What a reader may change. A figure without the controls for editing takes no stray tap for an edit.
import type { Snapshot } from "../run/snapshot.ts";
import { hasControl } from "../scene/shape.ts";
import { canSetWeights } from "../store/hand.ts";
import type { Store } from "../store/store.ts";

export const canEdit = ({ isReadonly, scene: { view } }: Store): boolean =>
  !isReadonly && (hasControl(view, "classes") || hasControl(view, "tools"));

/** Weights that the author has set by hand are there to be moved, whichever controls there are. */
export const canDragWeights = (store: Store, snapshot: Snapshot): boolean =>
  canSetWeights(store, snapshot) && (canEdit(store) || !!snapshot.scene.view.weights);
