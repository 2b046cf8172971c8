import type { Point } from "../../plot/marks.ts";
import type { Plane } from "../../plot/plane.ts";
import { pixelOf, rowAt } from "../../plot/points.ts";
import type { Dataset } from "../../scene/dataset.ts";
import type { Figure } from "../figure.ts";
import { addPoints, canDraw, movePoint, pickable, removePoints, rowsNear, setRange, zoom } from "./edits.ts";

const sprayRadius = 26;
export const eraserRadius = 14;

/** Where an event falls in its canvas's own pixels, under any zoom, transform or scroll. */
export function pixelAt(event: Event, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const canvas = event.currentTarget as HTMLElement;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.clientWidth) / width, ((clientY - top) * canvas.clientHeight) / height];
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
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
  hasMoved?: boolean;
  sprayed?: Point;
}

/** Turns the plot's mouse, pen and touch events into edits. */
export class PointerInput {
  readonly #figure: Figure;
  readonly #down = new Map<number, Point>();
  #gesture?: Gesture;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  /** Only these tools take swipes and the wheel from the page. */
  get takesScrolling(): boolean {
    const { tool, isReadonly } = this.#figure;
    return !isReadonly && (tool === "pan" || (tool === "brush" && canDraw(this.#figure)));
  }

  readonly down = (event: PointerEvent): void => {
    const figure = this.#figure;
    // Between an edit and its frame, the plane on record would not match the rows.
    if (!figure.currentSession) figure.refreshPlane();
    const { plane, classIndex, currentSession: session } = figure;
    if (!plane || !session || (event.button !== 0 && event.button !== 2)) return;
    const pixel = pixelAt(event, event);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, pixel);
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const isTouch = event.pointerType === "touch";
    const row = event.button === 0 && canDraw(figure) ? rowAt(plane, pixel, isTouch ? 16 : 8) : undefined;
    const gesture: Gesture = {
      plane,
      data: figure.scene.data,
      from: [...this.#down.values()],
      isTouch,
      classIndex,
    };
    if (event.button === 2) gesture.classIndex = classIndex === 0 ? 1 : 0;
    if (row !== undefined) {
      gesture.held = {
        row: session.sample.source[row],
        offset: pixelOf(plane, row).map((at, axis) => at - pixel[axis]),
      };
    }
    this.#gesture = this.#down.size === 1 || figure.tool === "pan" ? gesture : undefined;
    figure.set({ pointer: pixel, cursor: undefined });
    if (this.#gesture && (figure.tool === "brush" || (figure.tool === "erase" && !isTouch)))
      this.#drag(gesture, pixel);
  };

  readonly move = (event: PointerEvent): void => {
    const figure = this.#figure;
    const pixel = pixelAt(event, event);
    figure.pointer = pixel;
    if (figure.scene.view.probe || figure.tool === "erase") figure.redraw();
    const gesture = this.#gesture;
    if (gesture?.data !== figure.scene.data || !this.#down.has(event.pointerId)) return;
    this.#down.set(event.pointerId, pixel);
    gesture.hasMoved ||= distance(pixel, gesture.from[0]) > (gesture.isTouch ? 8 : 3);
    if (!gesture.hasMoved) return;
    figure.isDragging = true;
    this.#drag(gesture, pixel);
  };

  readonly up = (event: PointerEvent): void => {
    const gesture = this.#gesture;
    this.#down.delete(event.pointerId);
    this.#gesture = undefined;
    if (gesture?.data === this.#figure.scene.data && !gesture.hasMoved && event.type === "pointerup")
      this.#tap(gesture, event.button === 2);
    this.#figure.set({ isDragging: false });
  };

  readonly leave = (event: PointerEvent): void => {
    // A finger leaves as it lifts, and its probe should stay to be read.
    if (event.pointerType !== "touch" || this.#figure.tool === "erase")
      this.#figure.set({ pointer: undefined });
  };

  /** A touch that lands on a point drags it; any other may scroll the page. */
  readonly touch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#gesture?.held && event.cancelable) event.preventDefault();
    },
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      if (!this.takesScrolling) return;
      event.preventDefault();
      this.#figure.refreshPlane();
      zoom(this.#figure, Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), pixelAt(event, event));
    },
  };

  readonly menu = (event: Event): void => {
    if (canDraw(this.#figure)) event.preventDefault();
  };

  #drag(gesture: Gesture, pixel: Point): void {
    const figure = this.#figure;
    const { plane, from, held } = gesture;
    if (figure.tool === "pan" && !figure.isReadonly) {
      const to = [...this.#down.values()];
      const factor =
        from.length > 1 && to.length > 1 ? distance(to[0], to[1]) / distance(from[0], from[1]) : 1;
      setRange(figure, plane.viewport.moved(middle(from), middle(to), factor));
    } else if (!canDraw(figure)) return;
    else if (figure.tool === "brush") this.#spray(gesture, pixel);
    else if (figure.tool === "erase") this.#erase(gesture, pixel);
    else if (held) {
      const inside = pixel.map((at, axis) =>
        Math.max(0, Math.min(plane.viewport.box[axis + 2], at + held.offset[axis])),
      );
      movePoint(figure, plane, held.row, inside, gesture);
    }
    gesture.data = figure.scene.data;
  }

  #spray(gesture: Gesture, [x, y]: Point): void {
    if (gesture.sprayed && distance(gesture.sprayed, [x, y]) < 7) return;
    const pixels = Array.from({ length: gesture.sprayed ? 2 : 5 }, () => {
      const [radius, angle] = [sprayRadius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
    gesture.sprayed = [x, y];
    addPoints(this.#figure, gesture.plane, pixels, gesture.classIndex, gesture);
  }

  #erase(gesture: Gesture, pixel: Point): void {
    const figure = this.#figure;
    const plane = figure.refreshPlane();
    if (plane) removePoints(figure, plane, rowsNear(figure, plane, pixel, eraserRadius + 2), gesture);
  }

  #tap(gesture: Gesture, isRightClick: boolean): void {
    const figure = this.#figure;
    const { plane, from, held, isTouch, classIndex } = gesture;
    if (figure.tool === "erase" && isTouch && canDraw(figure)) this.#erase(gesture, from[0]);
    if (figure.tool !== "point") return;
    const mistakes = isRightClick ? undefined : pickable(figure);
    const picked = mistakes && rowAt(plane, from[0], isTouch ? 22 : 14, mistakes);
    // While points are being picked, a near miss is no wish for a new one.
    const isSparing = (isTouch && figure.scene.view.probe) || (mistakes && figure.scene.options.picks);
    if (picked !== undefined) figure.player.pick(picked);
    else if (canDraw(figure) && !held && !isSparing) addPoints(figure, plane, from, classIndex);
  }
}
