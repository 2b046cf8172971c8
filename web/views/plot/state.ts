import type { Point } from "../../marks/marks.ts";
import type { Sample } from "../../run/sample.ts";
import type { Store } from "../../store/store.ts";
import type { Grip, Grips, HeldLine } from "./hand-line.ts";
import { type Plane, planeOf } from "./plane.ts";
import type { UnitLine } from "./unit-lines.ts";

export type Tool = "point" | "brush" | "erase" | "pan";

/** What the plot remembers between frames, and its input works on. */
export class PlotState {
  readonly store: Store;
  tool: Tool = "point";
  /** The keyboard's place on the plot, and the pointer's. */
  cursor?: Point;
  pointer?: Point;
  /** The point that N last went to, which tells apart points that coincide. */
  cursorRow?: number;
  /** The arrow keys move the line, and not the cursor. */
  isLineSelected = false;
  /** The hidden unit whose line has the handles and the keys. */
  unit = 0;
  /** Another unit, whose line the pointer is over. */
  hoveredUnit?: number;
  /** What the pointer is over, and what it holds. */
  hovered?: Grip | "point";
  held?: HeldLine;
  /** The class or the axis whose name is being typed. */
  renaming?: { of: "class" | "column"; index: number };
  /** What a screen reader is told of the cursor. */
  announcement = "";
  /** As last painted. */
  plane?: Plane;
  grips?: Grips;
  /** The hidden units that can be moved. */
  unitLines: UnitLine[] = [];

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
