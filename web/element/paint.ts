import { className } from "../explain/notation.ts";
import { score } from "../explain/words.ts";
import { paintCanvas } from "../marks/canvas.ts";
import { box, type Canvas, circle, type Mark, type Palette, type Picture, polyline } from "../marks/marks.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Store } from "../store/store.ts";
import { showNumber } from "../text/number.ts";
import { curvesPicture } from "../views/curves/picture.ts";
import { pairsPicture } from "../views/pairs/picture.ts";
import { plotPicture } from "../views/plot/picture.ts";
import type { Plane } from "../views/plot/plane.ts";
import { eraserRadius } from "../views/plot/pointer.ts";
import { weightsPicture } from "../views/weights/picture.ts";

/** The keyboard's cursor, the eraser's reach and the probe's reading. */
function cursorMarks(
  store: Store,
  { run, frame, scene, say }: Snapshot,
  plane: Plane,
  palette: Palette,
): Mark[] {
  const { cursor, pointer, tool } = store;
  const place = cursor ?? pointer;
  if (!place) return [];
  const [x, y] = place;
  const marks: Mark[] = [];
  if (cursor)
    marks.push({
      d: polyline([x - 11, y], [x + 11, y]) + polyline([x, y - 11], [x, y + 11]),
      stroke: palette.ink,
      width: 1.5,
    });
  else if (tool === "erase") marks.push({ d: circle(place, eraserRadius), stroke: palette.muted });
  if (!scene.view.probe || !frame) return marks;
  const { scores, predicted } = plane.assess(frame.model, [plane.viewport.toData(place)]);
  const winner = scores.length > 1 ? ` (${className(run.sample, predicted[0])})` : "";
  const text = `${say(score)} ${showNumber(Number(Math.max(...scores).toPrecision(3)))}${winner}`;
  const half = 4.5 * text.length + 8;
  const [middle, top] = [Math.max(half, Math.min(plane.viewport.box[2] - half, x)), y < 50 ? y + 22 : y - 44];
  return [
    ...marks,
    { d: circle(place, 2.5) + box(middle - half, top, middle + half, top + 24), fill: palette.ink },
    { text, x: middle, y: top + 12, fill: palette.paper, size: 13 },
  ];
}

function pictureOf(store: Store, snapshot: Snapshot, view: string | undefined, canvas: Canvas): Picture {
  if (view === "curves") return curvesPicture(snapshot, canvas);
  if (view === "pairs") return pairsPicture(snapshot, canvas);
  if (view === "weights") {
    const held = store.isDragging ? store.weightSpace?.viewport : undefined;
    const picture = weightsPicture(snapshot, { ...canvas, height: 360 }, held);
    if (!picture.space !== !store.weightSpace) store.redraw();
    store.weightSpace = picture.space ?? (held && store.weightSpace);
    return picture;
  }
  const { phase, isPlaying } = store.player;
  const picture = plotPicture(snapshot, canvas, {
    phase,
    isMoving: store.isDragging || isPlaying || !snapshot.run.result,
  });
  store.plane = picture.plane;
  picture.marks.push(...cursorMarks(store, snapshot, picture.plane, canvas.palette));
  return picture;
}

/** Paints every canvas in the figure at the size that the layout gave it. */
export function paintViews(store: Store, snapshot: Snapshot, root: HTMLElement, palette: Palette): void {
  for (const canvas of root.querySelectorAll("canvas")) {
    const { clientWidth: width, clientHeight: height, dataset } = canvas;
    if (width < 80) continue;
    const picture = pictureOf(store, snapshot, dataset.view, { width, height, palette });
    if (dataset.view !== "plot") canvas.style.height = `${picture.height}px`;
    paintCanvas(canvas, picture, devicePixelRatio);
  }
}
