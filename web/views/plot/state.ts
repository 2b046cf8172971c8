import type { Point } from "../../marks/marks.ts";
import type { Sample } from "../../run/sample.ts";
import type { Store } from "../../store/store.ts";
import { type Plane, planeOf } from "./plane.ts";

export type Tool = "point" | "brush" | "erase" | "pan";

/** What the plot remembers between frames, and its input works on. */
export class PlotState {
  readonly store: Store;
  tool: Tool = "point";
  /** The keyboard's place on the plot, and the pointer's. */
  cursor?: Point;
  pointer?: Point;
  /** What a screen reader is told of the cursor. */
  announcement = "";
  /** As last painted. */
  plane?: Plane;

  constructor(store: Store) {
    this.store = store;
  }

  set(changes: Partial<PlotState>): void {
    Object.assign(this, changes);
    this.store.redraw();
  }

  /** The plane and the rows of the present scene, which input may have changed since the last frame. */
  now(): { plane: Plane; sample: Sample } | undefined {
    if (!this.plane) return undefined;
    const snapshot = this.store.snapshot();
    const [, , width, height] = this.plane.viewport.box;
    this.plane = planeOf(snapshot, { width, height });
    return { plane: this.plane, sample: snapshot.run.sample };
  }
}
