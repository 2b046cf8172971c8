import { className, pointName, vector } from "../../explain/notation.ts";
import type { Point } from "../../marks/marks.ts";
import type { Store } from "../../store/store.ts";
import { addPoints, canDraw, coordinatesAt, movePoint, pickable, removePoints, zoom } from "./edits.ts";
import type { Plane } from "./plane.ts";
import { pixelOf, rowAt } from "./points.ts";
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
function placeCursor(store: Store, cursor: Point): void {
  const plane = store.refreshPlane();
  const sample = store.run?.sample;
  if (!plane || !sample) return;
  const row = rowAt(plane, cursor, stride / 2);
  const there = row === undefined ? "" : `${pointName(sample, row)}, ${className(sample, sample.y[row])}, `;
  store.set({ cursor, announcement: there + vector(coordinatesAt(store, plane, cursor)) });
}

/** Returns whether the key meant something. */
function act(store: Store, { key, shiftKey }: KeyboardEvent): boolean {
  const plane = store.refreshPlane();
  const sample = store.run?.sample;
  if (!plane || !sample) return false;
  const { box } = plane.viewport;
  const cursor = store.cursor ?? centreOf(plane);
  const row = rowAt(plane, cursor, stride / 2);
  const held = row !== undefined && canDraw(store) ? sample.source[row] : undefined;
  if (Object.hasOwn(directions, key)) {
    const moved = cursor.map((at, axis) =>
      Math.max(0, Math.min(box[axis + 2], at + stride * directions[key][axis])),
    );
    if (shiftKey && held !== undefined) movePoint(store, plane, held, moved);
    placeCursor(store, moved);
  } else if (key === "Enter" || key === " ") {
    const mistakes = pickable(store);
    const picked = mistakes && rowAt(plane, cursor, stride / 2, mistakes);
    if (picked !== undefined) store.player.pick(picked);
    else if (canDraw(store)) addPoints(store, plane, [cursor], store.classIndex);
    placeCursor(store, cursor);
  } else if ((key === "Delete" || key === "Backspace") && held !== undefined) {
    removePoints(store, plane, [held]);
    placeCursor(store, cursor);
  } else if (key.toLowerCase() === "n" && sample.y.length > 0) {
    placeCursor(store, pixelOf(plane, ((row ?? -1) + 1) % sample.y.length));
  } else if (/^[1-8]$/.test(key) && Number(key) <= store.scene.data.classes.length) {
    const classIndex = chipOrder(store.scene.data)[Number(key) - 1];
    store.set({ classIndex, announcement: className(store.scene.data, classIndex) });
  } else if (key === "+" || key === "-") zoom(store, key === "+" ? 1.5 : 1 / 1.5);
  else return false;
  return true;
}

export function onPlotFocus(store: Store, event: FocusEvent): void {
  const isByKeyboard = (event.target as HTMLElement).matches(":focus-visible");
  if (isByKeyboard && store.plane) placeCursor(store, centreOf(store.plane));
}

/** For keys pressed while the plot has the focus. */
export function onPlotKey(store: Store, event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  // After a click, Space and the arrows still scroll the page: only Tab, Enter or N hands them over.
  const isDriving = store.cursor || /^(Enter|n|\d)$/.test(event.key);
  if (!store.isReadonly && !isShortcut && isDriving && act(store, event)) event.preventDefault();
}

/** For keys pressed anywhere in the figure but a text field. */
export function onUndoKey(store: Store, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (store.isReadonly || isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
    return;
  event.preventDefault();
  store.travel(key === "y" || event.shiftKey ? "redo" : "undo");
}
