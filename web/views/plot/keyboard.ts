import { className, pointName, vector } from "../../explain/notation.ts";
import type { Point } from "../../marks/marks.ts";
import { hasControl } from "../../scene/shape.ts";
import { learnFromHere } from "../../store/hand.ts";
import { pickable } from "../../store/picking.ts";
import type { Store } from "../../store/store.ts";
import { type Text, text } from "../../text/text.ts";
import { isShortcut, ways } from "../arrow-keys.ts";
import { canEdit } from "../editing.ts";
import { addPoints, canDraw, coordinatesAt, movePoint, removePoints, zoom } from "./edits.ts";
import { along, distance } from "./hand-line.ts";
import type { Plane } from "./plane.ts";
import { pixelOf, rowAt } from "./points.ts";
import type { PlotState } from "./state.ts";
import { chipOrder } from "./toolbar.ts";
import { editUnits, holdLine, type UnitEdit } from "./unit-edits.ts";

const cursorKeys = text(
  "Arrows: cursor · Enter: add or pick · Shift+arrows: move a point · Delete: remove · N: next point · L: the line · 1–8: class",
);
const lineKeys = text(
  "Up and down: move the line · Left and right: turn it · Enter: learn from here · Esc: back to the points",
);

const lineAloneKeys = text("Up and down: move the line · Left and right: turn it");
const unitKeys = text(
  "Up and down: move the unit · Left and right: turn it · L: next unit · F: flip · A: add · Delete: remove · Esc: back to the points",
);
const unitAloneKeys = text("Up and down: move the unit · Left and right: turn it · L: next unit");

export function keysFor(store: Store, isLineSelected: boolean): Text {
  const { units } = store.scene.options;
  if (!canEdit(store)) return units ? unitAloneKeys : lineAloneKeys;
  if (!isLineSelected) return cursorKeys;
  return units ? unitKeys : lineKeys;
}

const unitEdits = new Map<string, UnitEdit>([
  ["l", "next"],
  ["f", "flip"],
  ["a", "add"],
  ["delete", "remove"],
  ["backspace", "remove"],
]);

const stride = 16;
const turnByKey = Math.PI / 36;

const centreOf = ({ kind, viewport }: Plane): Point => [
  viewport.box[2] / 2,
  kind === "line" ? viewport.toPixels([0, 0])[1] : viewport.box[3] / 2,
];

/** The point under the cursor. Of several in one place, it is the one that N went to. */
function rowUnder({ cursorRow }: PlotState, plane: Plane, cursor: Point): number | undefined {
  const isThere = cursorRow !== undefined && distance(pixelOf(plane, cursorRow), cursor) <= stride / 2;
  return isThere ? cursorRow : rowAt(plane, cursor, stride / 2);
}

/** Puts the cursor somewhere, and says what is there. */
function placeCursor(plot: PlotState, cursor: Point): void {
  const { store } = plot;
  const { plane, sample } = plot.now() ?? {};
  if (!plane || !sample) return;
  const row = rowUnder(plot, plane, cursor);
  const place = vector(coordinatesAt(store, plane, cursor));
  const point =
    row !== undefined &&
    store.say(text("Point {0}, {1}, {2}"), pointName(sample, row), className(sample, sample.y[row]), place);
  store.focusedRow = row;
  plot.set({ cursor, announcement: point || place });
}

/** While the line is selected: up and down move it, left and right turn it. On a number line, all four move it. */
function actOnLine(plot: PlotState, { key }: KeyboardEvent): boolean {
  const { store, plane } = plot;
  // Shift comes before a capital letter, and is no wish to leave the line.
  if (key === "Shift") return true;
  const edit = unitEdits.get(key.toLowerCase());
  if (edit && editUnits(plot, edit)) return true;
  if (key === "Enter" && hasControl(store.scene.view, "player")) learnFromHere(store);
  const way = ways[key];
  if (!way) {
    plot.set({ isLineSelected: false });
    return /^(Enter|Escape|l)$/i.test(key);
  }
  const line = plane && holdLine(plot, plane);
  if (!plane || !line?.grips.ends.length) return true;
  const { grips, hasBias } = line;
  const [across, down] = way;
  const isSteep = Math.abs(line.slope[0]) > 2 * Math.abs(line.slope[1]);
  if (across && plane.kind === "plane")
    line.turn(hasBias ? along(grips.ends, 0.5) : plane.viewport.toPixels([0, 0]), across * turnByKey);
  else line.shift(isSteep ? [((across - down) * stride) / 2, 0] : [0, (down * stride) / 2]);
  return true;
}

/** Returns whether the key meant something. */
function act(plot: PlotState, { key, shiftKey }: KeyboardEvent): boolean {
  const { store } = plot;
  const { plane, sample } = plot.now() ?? {};
  if (!plane || !sample) return false;
  const { box } = plane.viewport;
  const cursor = plot.cursor ?? centreOf(plane);
  const row = rowUnder(plot, plane, cursor);
  const held = row !== undefined && canDraw(store) ? sample.source[row] : undefined;
  const isPress = key === "Enter" || key === " ";
  const way = ways[key];
  if (way) {
    const moved = cursor.map((at, axis) => Math.max(0, Math.min(box[axis + 2], at + stride * way[axis])));
    if (shiftKey && held !== undefined) movePoint(store, plane, held, moved);
    placeCursor(plot, moved);
  } else if (key === "Delete" || key === "Backspace" || (plot.tool === "erase" && isPress)) {
    if (held !== undefined) removePoints(store, plane, [held]);
    plot.cursorRow = undefined;
    placeCursor(plot, cursor);
  } else if (isPress) {
    const mistakes = pickable(store, store.snapshot());
    const picked = mistakes && rowAt(plane, cursor, stride / 2, mistakes);
    if (picked !== undefined) store.player.pick(picked);
    else if (canDraw(store) && plot.tool !== "pan") addPoints(store, plane, [cursor], store.classIndex);
    placeCursor(plot, cursor);
  } else if (key.toLowerCase() === "n" && sample.y.length > 0) {
    plot.cursorRow = ((row ?? -1) + 1) % sample.y.length;
    placeCursor(plot, pixelOf(plane, plot.cursorRow));
  } else if (key.toLowerCase() === "l" && plot.grips) {
    plot.set({ cursor, isLineSelected: true, announcement: store.say(keysFor(store, true)) });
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
  if (!isByKeyboard || !plot.plane) return;
  if (canEdit(plot.store)) placeCursor(plot, centreOf(plot.plane));
  else plot.set({ isLineSelected: true });
}

/** For keys pressed while the plot has the focus. */
export function onPlotKey(plot: PlotState, event: KeyboardEvent): void {
  if (!canEdit(plot.store)) {
    // Only the line can be moved, so it stays selected.
    const isNext = event.key.toLowerCase() === "l" && plot.unitLines.length > 0;
    const isMove = plot.isLineSelected && !isShortcut(event) && (isNext || ways[event.key]);
    if (isMove && actOnLine(plot, event)) event.preventDefault();
    return;
  }
  // After a click, Space and the arrows still scroll the page: only Tab, Enter, N or L hands them over.
  const isDriving = plot.cursor || /^(Enter|n|l|\d)$/.test(event.key);
  if (isShortcut(event) || !isDriving) return;
  if (!(plot.isLineSelected && actOnLine(plot, event)) && !act(plot, event)) return;
  event.preventDefault();
}
