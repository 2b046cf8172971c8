import { leastIndex } from "d3-array";
import { pixelAt } from "../../controls/pixels.ts";
import { heightOver } from "../../marks/cells.ts";
import type { Point } from "../../marks/marks.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { pickable } from "../../store/picking.ts";
import { canEdit } from "../editing.ts";
import { addPoints, canDraw, movePoint, removePoints, rowsNear, setRange, zoom } from "./edits.ts";
import { distance, type Grip, gripAt } from "./hand-line.ts";
import type { Plane } from "./plane.ts";
import { pixelOf, rowAt } from "./points.ts";
import type { PlotState } from "./state.ts";
import { holdLine } from "./unit-edits.ts";
import { mostNamedUnits } from "./unit-lines.ts";

const sprayRadius = 26;
export const eraserRadius = 14;
/** A tap this near a ringed point picks it, and one up to half as far again is taken for a miss. */
const pickReach = 30;

const middle = ([a, b = a]: Point[]) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

interface Gesture {
  /** As it was when the gesture began. */
  plane: Plane;
  /** As the gesture last left it. Any other change to the points, such as an undo, ends the gesture. */
  data: Dataset;
  from: Point[];
  isTouch: boolean;
  classIndex: number;
  /** The point in hand: its row in the scene's data, and how far its centre is from the pointer. */
  held?: { row: number; offset: Point };
  /** The part of a line in hand. A tap on the separator still adds a point. */
  grip?: Grip;
  hasMoved?: boolean;
  sprayed?: Point;
}

/** Turns the plot's mouse, pen and touch events into edits. */
export class PointerInput {
  readonly #plot: PlotState;
  readonly #down = new Map<number, Point>();
  #gesture?: Gesture;

  constructor(plot: PlotState) {
    this.#plot = plot;
  }

  /** Only these tools take swipes and the wheel from the page. */
  get takesScrolling(): boolean {
    const { tool, store } = this.#plot;
    return !store.isReadonly && (tool === "pan" || (tool === "brush" && canDraw(store)));
  }

  readonly down = (event: PointerEvent): void => {
    const plot = this.#plot;
    const { store } = plot;
    const { classIndex } = store;
    const { plane, sample } = plot.now() ?? {};
    if (!plane || !sample || (event.button !== 0 && event.button !== 2)) return;
    const pixel = pixelAt(event, event);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, pixel);
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const isTouch = event.pointerType === "touch";
    const { row, grip, unit } = event.button === 0 ? this.#targetAt(plane, pixel, isTouch) : {};
    plot.set({ unit: unit ?? plot.unit, hoveredUnit: undefined });
    store.focusedRow = row;
    const gesture: Gesture = {
      plane,
      data: store.scene.data,
      from: [...this.#down.values()],
      isTouch,
      classIndex,
      grip,
    };
    if (event.button === 2) gesture.classIndex = classIndex === 0 ? 1 : 0;
    if (row !== undefined && canDraw(store)) {
      gesture.held = {
        row: sample.source[row],
        offset: pixelOf(plane, row).map((at, axis) => at - pixel[axis]),
      };
    }
    this.#gesture = this.#down.size === 1 || plot.tool === "pan" ? gesture : undefined;
    plot.set({ pointer: pixel, cursor: undefined, isLineSelected: false });
    if (this.#gesture && (plot.tool === "brush" || (plot.tool === "erase" && !isTouch)))
      this.#drag(gesture, pixel);
  };

  readonly move = (event: PointerEvent): void => {
    const plot = this.#plot;
    const { store } = plot;
    const pixel = pixelAt(event, event);
    plot.pointer = pixel;
    if (store.scene.view.probe || plot.tool === "erase") store.redraw();
    const gesture = this.#gesture;
    if (!gesture && event.pointerType !== "touch") this.#hover(pixel);
    if (gesture?.data !== store.scene.data || !this.#down.has(event.pointerId)) return;
    this.#down.set(event.pointerId, pixel);
    gesture.hasMoved ||= distance(pixel, gesture.from[0]) > (gesture.isTouch ? 8 : 3);
    if (!gesture.hasMoved) return;
    store.isDragging = true;
    this.#drag(gesture, pixel);
  };

  readonly up = (event: PointerEvent): void => {
    const gesture = this.#gesture;
    this.#down.delete(event.pointerId);
    this.#gesture = undefined;
    if (gesture?.data === this.#plot.store.scene.data && !gesture.hasMoved && event.type === "pointerup")
      this.#tap(gesture, event.button === 2);
    this.#plot.held = undefined;
    this.#plot.store.set({ isDragging: false });
  };

  readonly leave = (event: PointerEvent): void => {
    // A finger leaves as it lifts, and what it pointed at should stay to be read.
    if (event.pointerType === "touch" && this.#plot.tool !== "erase") return;
    this.#plot.store.focusedRow = undefined;
    this.#plot.set({ pointer: undefined, hovered: undefined, hoveredUnit: undefined });
  };

  /** A touch that lands on a point or the line drags it; any other may scroll the page. */
  readonly touch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if ((this.#gesture?.held || this.#gesture?.grip) && event.cancelable) event.preventDefault();
    },
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      if (!this.takesScrolling) return;
      event.preventDefault();
      this.#plot.now();
      zoom(this.#plot, Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), pixelAt(event, event));
    },
  };

  readonly menu = (event: Event): void => {
    if (canDraw(this.#plot.store)) event.preventDefault();
  };

  /** A point comes before the line that passes by it, but not before a handle that is nearer. */
  #targetAt(plane: Plane, pixel: Point, isTouch: boolean): { row?: number; grip?: Grip; unit?: number } {
    const { grips, tool } = this.#plot;
    const row = rowAt(plane, pixel, isTouch ? 16 : 8);
    const grip = grips && tool === "point" ? gripAt(grips, pixel, isTouch ? 14 : 6) : undefined;
    const isFree = row === undefined && tool === "point" && typeof grip !== "object";
    const unit = isFree ? this.#unitAt(pixel, isTouch) : undefined;
    if (unit !== undefined) return { grip: "line", unit };
    if (row === undefined || !grip || grip === "line") return row === undefined ? { grip } : { row };
    const place = (grip === "tip" ? grips?.arrow?.[1] : grips?.handles[grip.handle]) ?? pixel;
    return distance(place, pixel) < distance(pixelOf(plane, row), pixel) ? { grip } : { row };
  }

  /** Many lines leave a finger nowhere to scroll from, so then it takes only the chosen one. */
  #unitAt(pixel: Point, isTouch: boolean): number | undefined {
    const { unitLines, unit: chosen } = this.#plot;
    if (isTouch && unitLines.length > mostNamedUnits) return undefined;
    const gaps = unitLines.map((line) => (line.ends.length ? Math.abs(heightOver(line, pixel)) : Infinity));
    const nearest = leastIndex(gaps) ?? -1;
    // Of lines that lie together, the chosen one is meant.
    const unit = gaps[chosen] <= gaps[nearest] + 2 ? chosen : nearest;
    return gaps[unit] <= (isTouch ? 14 : 6) ? unit : undefined;
  }

  #hover(pixel: Point): void {
    const plot = this.#plot;
    const { store, plane } = plot;
    if (!plane || !store.runState) return;
    const { row, grip, unit } = this.#targetAt(plane, pixel, false);
    if (unit !== plot.hoveredUnit) plot.set({ hoveredUnit: unit });
    const hovered = row === undefined ? grip : "point";
    if (row === store.focusedRow && JSON.stringify(hovered) === JSON.stringify(plot.hovered)) return;
    store.focusedRow = row;
    plot.set({ hovered });
  }

  #drag(gesture: Gesture, pixel: Point): void {
    const plot = this.#plot;
    const { store } = plot;
    const { plane, from, held, grip } = gesture;
    if (plot.tool === "pan" && !store.isReadonly) {
      const to = [...this.#down.values()];
      const factor =
        from.length > 1 && to.length > 1 ? distance(to[0], to[1]) / distance(from[0], from[1]) : 1;
      setRange(store, plane.viewport.moved(middle(from), middle(to), factor));
    } else if (grip) {
      plot.held ??= holdLine(plot, plane);
      plot.held?.drag(grip, from[0], pixel);
    } else if (!canDraw(store)) return;
    else if (plot.tool === "brush") this.#spray(gesture, pixel);
    else if (plot.tool === "erase") this.#erase(gesture, pixel);
    else if (held) {
      const inside = pixel.map((at, axis) =>
        Math.max(0, Math.min(plane.viewport.box[axis + 2], at + held.offset[axis])),
      );
      movePoint(store, plane, held.row, inside, gesture);
    }
    gesture.data = store.scene.data;
  }

  #spray(gesture: Gesture, [x, y]: Point): void {
    if (gesture.sprayed && distance(gesture.sprayed, [x, y]) < 7) return;
    const pixels = Array.from({ length: gesture.sprayed ? 2 : 5 }, () => {
      const [radius, angle] = [sprayRadius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
    gesture.sprayed = [x, y];
    addPoints(this.#plot.store, gesture.plane, pixels, gesture.classIndex, gesture);
  }

  #erase(gesture: Gesture, pixel: Point): void {
    const plot = this.#plot;
    const { store } = plot;
    const { plane, sample } = plot.now() ?? {};
    if (plane && sample)
      removePoints(store, plane, rowsNear(sample, plane, pixel, eraserRadius + 2), gesture);
  }

  #tap(gesture: Gesture, isRightClick: boolean): void {
    const plot = this.#plot;
    const { store } = plot;
    const { plane, from, held, isTouch, classIndex } = gesture;
    if (plot.tool === "erase" && isTouch && canDraw(store)) this.#erase(gesture, from[0]);
    if (plot.tool !== "point" || !canEdit(store)) return;
    const mistakes = isRightClick ? undefined : pickable(store, store.snapshot());
    const pick = (reach: number) => mistakes && rowAt(plane, from[0], reach, mistakes);
    // A tap right on a point that is not wrong only asks for its score.
    const isOnRightPoint = store.focusedRow !== undefined && !mistakes?.includes(store.focusedRow);
    const picked = isOnRightPoint ? undefined : pick(pickReach);
    // While points are being picked, a miss is no wish for a new one.
    const isMiss = mistakes && (store.scene.options.picks || pick(1.5 * pickReach) !== undefined);
    // Among a few units, a tap on a line only chooses it.
    const { length: units } = plot.unitLines;
    const isChoice = gesture.grip && units > 0 && units <= mostNamedUnits;
    if (picked !== undefined) store.player.pick(picked);
    else if (canDraw(store) && !held && !isMiss && !isChoice) addPoints(store, plane, from, classIndex);
  }
}
