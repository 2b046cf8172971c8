import { className, pointName, vector } from "../../explain/notation.ts";
import type { Point } from "../../marks/marks.ts";
import { pickable } from "../../store/picking.ts";
import { addPoints, canDraw, coordinatesAt, movePoint, removePoints, zoom } from "./edits.ts";
import type { Plane } from "./plane.ts";
import { pixelOf, rowAt } from "./points.ts";
import type { PlotState } from "./state.ts";
import { chipOrder } from "./toolbar.ts";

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
function placeCursor(plot: PlotState, cursor: Point): void {
  const { plane, sample } = plot.now() ?? {};
  if (!plane || !sample) return;
  const row = rowAt(plane, cursor, stride / 2);
  const there = row === undefined ? "" : `${pointName(sample, row)}, ${className(sample, sample.y[row])}, `;
  plot.set({ cursor, announcement: there + vector(coordinatesAt(plot.store, plane, cursor)) });
}

/** Returns whether the key meant something. */
function act(plot: PlotState, { key, shiftKey }: KeyboardEvent): boolean {
  const { store } = plot;
  const { plane, sample } = plot.now() ?? {};
  if (!plane || !sample) return false;
  const { box } = plane.viewport;
  const cursor = plot.cursor ?? centreOf(plane);
  const row = rowAt(plane, cursor, stride / 2);
  const held = row !== undefined && canDraw(store) ? sample.source[row] : undefined;
  if (Object.hasOwn(directions, key)) {
    const moved = cursor.map((at, axis) =>
      Math.max(0, Math.min(box[axis + 2], at + stride * directions[key][axis])),
    );
    if (shiftKey && held !== undefined) movePoint(store, plane, held, moved);
    placeCursor(plot, moved);
  } else if (key === "Enter" || key === " ") {
    const mistakes = pickable(store, store.snapshot());
    const picked = mistakes && rowAt(plane, cursor, stride / 2, mistakes);
    if (picked !== undefined) store.player.pick(picked);
    else if (canDraw(store)) addPoints(store, plane, [cursor], store.classIndex);
    placeCursor(plot, cursor);
  } else if ((key === "Delete" || key === "Backspace") && held !== undefined) {
    removePoints(store, plane, [held]);
    placeCursor(plot, cursor);
  } else if (key.toLowerCase() === "n" && sample.y.length > 0) {
    placeCursor(plot, pixelOf(plane, ((row ?? -1) + 1) % sample.y.length));
  } else if (/^[1-8]$/.test(key) && Number(key) <= store.scene.data.classes.length) {
    const classIndex = chipOrder(store.scene.data)[Number(key) - 1];
    store.classIndex = classIndex;
    plot.set({ announcement: className(store.scene.data, classIndex) });
  } else if (key === "+" || key === "-") zoom(plot, key === "+" ? 1.5 : 1 / 1.5);
  else return false;
  return true;
}

export function onPlotFocus(plot: PlotState, event: FocusEvent): void {
  const isByKeyboard = (event.target as HTMLElement).matches(":focus-visible");
  if (isByKeyboard && plot.plane) placeCursor(plot, centreOf(plot.plane));
}

/** For keys pressed while the plot has the focus. */
export function onPlotKey(plot: PlotState, event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  // After a click, Space and the arrows still scroll the page: only Tab, Enter or N hands them over.
  const isDriving = plot.cursor || /^(Enter|n|\d)$/.test(event.key);
  if (!plot.store.isReadonly && !isShortcut && isDriving && act(plot, event)) event.preventDefault();
}
