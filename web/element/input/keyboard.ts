import { className, pointName, vector } from "../../explain/notation.ts";
import type { Point } from "../../plot/marks.ts";
import type { Plane } from "../../plot/plane.ts";
import { pixelOf, rowAt } from "../../plot/points.ts";
import type { Figure } from "../figure.ts";
import { chipOrder } from "../toolbar.ts";
import { addPoints, canDraw, coordinatesAt, movePoint, pickable, removePoints, zoom } from "./edits.ts";

const stride = 16;
const directions: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const centreOf = ({ kind, viewport }: Plane): Point => [
  viewport.box[2] / 2,
  kind === "line" ? viewport.toPixels([0, 0])[1] : viewport.box[3] / 2,
];

/** Puts the cursor somewhere, and says what is there. */
function placeCursor(figure: Figure, cursor: Point): void {
  const plane = figure.refreshPlane();
  const sample = figure.session?.sample;
  if (!plane || !sample) return;
  const row = rowAt(plane, cursor, stride / 2);
  const there = row === undefined ? "" : `${pointName(sample, row)}, ${className(sample, sample.y[row])}, `;
  figure.set({ cursor, announcement: there + vector(coordinatesAt(figure, plane, cursor)) });
}

/** Returns whether the key meant something. */
function act(figure: Figure, { key, shiftKey }: KeyboardEvent): boolean {
  const plane = figure.refreshPlane();
  const sample = figure.session?.sample;
  if (!plane || !sample) return false;
  const { box } = plane.viewport;
  const cursor = figure.cursor ?? centreOf(plane);
  const row = rowAt(plane, cursor, stride / 2);
  const held = row !== undefined && canDraw(figure) ? sample.source[row] : undefined;
  if (Object.hasOwn(directions, key)) {
    const moved = cursor.map((at, axis) =>
      Math.max(0, Math.min(box[axis + 2], at + stride * directions[key][axis])),
    );
    if (shiftKey && held !== undefined) movePoint(figure, plane, held, moved);
    placeCursor(figure, moved);
  } else if (key === "Enter" || key === " ") {
    const mistakes = pickable(figure);
    const picked = mistakes && rowAt(plane, cursor, stride / 2, mistakes);
    if (picked !== undefined) figure.player.pick(picked);
    else if (canDraw(figure)) addPoints(figure, plane, [cursor], figure.classIndex);
    placeCursor(figure, cursor);
  } else if ((key === "Delete" || key === "Backspace") && held !== undefined) {
    removePoints(figure, plane, [held]);
    placeCursor(figure, cursor);
  } else if (key.toLowerCase() === "n" && sample.y.length > 0) {
    placeCursor(figure, pixelOf(plane, ((row ?? -1) + 1) % sample.y.length));
  } else if (/^[1-8]$/.test(key) && Number(key) <= figure.scene.data.classes.length) {
    const classIndex = chipOrder(figure.scene.data)[Number(key) - 1];
    figure.set({ classIndex, announcement: className(figure.scene.data, classIndex) });
  } else if (key === "+" || key === "-") zoom(figure, key === "+" ? 1.5 : 1 / 1.5);
  else return false;
  return true;
}

export function onPlotFocus(figure: Figure, event: FocusEvent): void {
  const isByKeyboard = (event.target as HTMLElement).matches(":focus-visible");
  if (isByKeyboard && figure.plane) placeCursor(figure, centreOf(figure.plane));
}

/** For keys pressed while the plot has the focus. */
export function onPlotKey(figure: Figure, event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  // After a click, Space and the arrows still scroll the page: only Tab, Enter or N hands them over.
  const isDriving = figure.cursor || /^(Enter|n|\d)$/.test(event.key);
  if (!figure.isReadonly && !isShortcut && isDriving && act(figure, event)) event.preventDefault();
}

/** For keys pressed anywhere in the figure but a text field. */
export function onUndoKey(figure: Figure, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (figure.isReadonly || isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
    return;
  event.preventDefault();
  figure.travel(key === "y" || event.shiftKey ? "redo" : "undo");
}
