// The separator, or a hidden unit's line, as something to take hold of. The geometry is in pixels, so that it feels the same on any axes.

import type { Point } from "../../marks/marks.ts";
import type { Viewport } from "../../marks/viewport.ts";
import { inTrainedUnits } from "../../run/frame.ts";
import { weighsColumns } from "../../run/inputs.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { isShown } from "../../scene/shape.ts";
import { setWeights } from "../../store/hand.ts";
import type { Store } from "../../store/store.ts";
import { canDragWeights } from "../editing.ts";
import { detail, regionsOf } from "./boundary.ts";
import type { Plane } from "./plane.ts";
import { mostShapes, rowAt } from "./points.ts";
import { trueArrows } from "./w-arrow.ts";

/** Where the line, its handles and w are on screen. */
export interface Grips {
  ends: Point[];
  handles: Point[];
  arrow?: [from: Point, to: Point];
}

export type Grip = "line" | "tip" | { handle: number };

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const along = ([a, b]: Point[], share: number): Point =>
  [0, 1].map((axis) => a[axis] + (b[axis] - a[axis]) * share);

/** Shares of the line's length from its nearer end, in order of liking. A handle keeps clear of the points. */
const handlePlaces = [0.22, 0.16, 0.28, 0.1, 0.34];
const shortestWithHandles = 90;

/** Where the line can be taken hold of, if the plot shows one straight line that the reader may move. */
export function gripsOf(
  store: Store,
  snapshot: Snapshot,
  plane: Plane,
  arrow?: Grips["arrow"],
): Grips | undefined {
  const { frame, run } = snapshot;
  const isFlat = (plane.kind === "plane" || plane.kind === "line") && weighsColumns(run.options);
  if (!frame || !isFlat || run.sample.outputs > 1 || !canDragWeights(store, snapshot)) return undefined;
  if (!isShown(snapshot.scene.view, "line")) return undefined;
  const [ends = []] = regionsOf(plane, frame.model, detail.quick).edges;
  return gripsOn(plane, ends, arrow);
}

export function gripsOn(plane: Plane, ends: Point[], arrow?: Grips["arrow"]): Grips {
  const handleNear = (end: number) => {
    const places = handlePlaces.map((share) => along(ends, Math.abs(end - share)));
    // In a cloud of dots no place is clear, and looking would cost a frame.
    if (plane.xs.length > mostShapes) return places[0];
    return places.find((place) => rowAt(plane, place, 22) === undefined) ?? places[0];
  };
  const canTurn =
    plane.kind === "plane" && ends.length > 0 && distance(ends[0], ends[1]) > shortestWithHandles;
  return { ends, handles: canTurn ? [0, 1].map(handleNear) : [], arrow };
}

export function gripAt({ ends, handles, arrow }: Grips, pixel: Point, reach: number): Grip | undefined {
  const handle = handles.findIndex((place) => distance(place, pixel) <= reach + 6);
  if (handle >= 0) return { handle };
  if (arrow && distance(arrow[1], pixel) <= reach + 6) return "tip";
  if (ends.length === 0) return undefined;
  const [[ax, ay], [bx, by]] = ends;
  const off =
    Math.abs((pixel[0] - ax) * (by - ay) - (pixel[1] - ay) * (bx - ax)) / distance(ends[0], ends[1]);
  return off <= reach ? "line" : undefined;
}

/** To a multiple of the largest power of ten within `tolerance`, so that weights set by hand are round numbers. */
export function roundWithin(value: number, tolerance: number): number {
  const step = 10 ** Math.floor(Math.log10(tolerance));
  return Number((Math.round(value / step) * step).toPrecision(12));
}

/** The weights of a line, and where new ones go. */
interface Weighted {
  weights: number[];
  bias: number;
  hasBias: boolean;
  arrowScale?: number;
  set(weights: number[], bias: number, gesture: object): void;
}

/** One drag or key press on a line, from the weights that it had when that began. */
export class HeldLine {
  /** While the line is turned: the place that stays, and the one in hand. */
  handles?: Point[];
  /** The scale that w is drawn at, which must not change under the pointer. */
  readonly arrowScale?: number;
  /** Without one, the line can only turn about the origin. */
  readonly hasBias: boolean;
  readonly grips: Grips;
  readonly #viewport: Viewport;
  readonly #weights: number[];
  readonly #bias: number;
  readonly #set: (weights: number[], bias: number) => void;

  constructor({ viewport }: Plane, grips: Grips, line: Weighted) {
    this.#viewport = viewport;
    this.grips = grips;
    this.#weights = line.weights;
    this.#bias = line.bias;
    this.hasBias = line.hasBias;
    this.arrowScale = line.arrowScale;
    this.#set = (weights, bias) => line.set(weights, bias, this);
  }

  static ofSeparator(store: Store, snapshot: Snapshot, plane: Plane, grips: Grips): HeldLine | undefined {
    const { frame, run } = snapshot;
    if (!frame) return undefined;
    return new HeldLine(plane, grips, {
      weights: frame.model.weights as number[],
      bias: frame.model.bias as number,
      hasBias: run.options.bias !== false,
      arrowScale: trueArrows(snapshot, plane)?.scale,
      set(weights, bias, gesture) {
        const [row] = inTrainedUnits({ weights, bias }, frame.step);
        // Standardised weights are never round, so they are at least kept short.
        const kept = run.options.standardize ? row.map((value) => Number(value.toPrecision(4))) : row;
        setWeights(store, [kept], gesture);
      },
    });
  }

  drag(grip: Grip, from: Point, to: Point): void {
    const { handles, arrow } = this.grips;
    const origin = this.#viewport.toPixels([0, 0]);
    if (grip === "tip" && arrow)
      this.#aim(
        arrow[0],
        [0, 1].map((axis) => arrow[1][axis] + to[axis] - from[axis]),
      );
    else if (!this.hasBias) this.turn(origin, angleOf(origin, to) - angleOf(origin, from));
    else if (typeof grip === "string") this.shift([to[0] - from[0], to[1] - from[1]]);
    else {
      const pivot = handles[1 - grip.handle];
      this.handles = [pivot, to];
      this.turn(pivot, angleOf(pivot, to) - angleOf(pivot, handles[grip.handle]));
    }
  }

  /** The way on screen in which the score grows, as its growth for each pixel. */
  get slope(): Point {
    const [across, up] = this.#viewport.scale;
    return [this.#weights[0] / across, -(this.#weights[1] ?? 0) / up];
  }

  shift([dx, dy]: Point): void {
    const { slope } = this;
    this.#set(
      this.#weights,
      roundWithin(this.#bias - slope[0] * dx - slope[1] * dy, 2 * Math.hypot(...slope)),
    );
  }

  /** Clockwise, by an angle in radians. */
  turn(pivot: Point, angle: number): void {
    if (this.#weights.length < 2) return;
    const { scale } = this.#viewport;
    const steepness = Math.hypot(...this.slope);
    const direction = angleOf([0, 0], this.slope) + angle;
    const weights = [Math.cos(direction), -Math.sin(direction)].map((part, axis) =>
      roundWithin(part * steepness * scale[axis], (steepness * scale[axis]) / 30),
    );
    const [x, y] = this.#viewport.toData(pivot);
    this.#set(weights, roundWithin(-weights[0] * x - weights[1] * y, 2 * steepness));
  }

  /** A true arrow's tip is the weights themselves. One that only shows a direction turns the line about its foot. */
  #aim(foot: Point, tip: Point): void {
    const { arrowScale } = this;
    const { scale } = this.#viewport;
    if (arrowScale) {
      const place = this.#viewport.toData(tip).slice(0, this.#weights.length);
      this.#set(
        place.map((part, axis) => roundWithin(part / arrowScale, 8 / scale[axis] / arrowScale)),
        this.#bias,
      );
    } else if (this.#weights.length > 1) this.turn(foot, angleOf(foot, tip) - angleOf([0, 0], this.slope));
    else {
      const sign = (tip[0] - foot[0]) * this.#weights[0] < 0 ? -1 : 1;
      this.#set([sign * this.#weights[0]], sign * this.#bias);
    }
  }
}

const angleOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);
