import { className } from "../explain/notation.ts";
import type { Study } from "../explain/study.ts";
import { score } from "../explain/words.ts";
import { paintCanvas } from "../plot/canvas.ts";
import { curvesPicture } from "../plot/curves.ts";
import { box, type Canvas, circle, type Mark, type Palette, type Picture, polyline } from "../plot/marks.ts";
import { pairsPicture } from "../plot/pairs.ts";
import type { Plane } from "../plot/plane.ts";
import { plotPicture } from "../plot/plot.ts";
import { weightsPicture } from "../plot/weights.ts";
import { showNumber } from "../text/number.ts";
import type { Figure } from "./figure.ts";
import { eraserRadius } from "./input/pointer.ts";

/** The keyboard's cursor, the eraser's reach and the probe's reading. */
function cursorMarks(
  figure: Figure,
  { session, moment, scene, say }: Study,
  plane: Plane,
  palette: Palette,
): Mark[] {
  const { cursor, pointer, tool } = figure;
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
  if (!scene.view.probe || !moment) return marks;
  const { scores, predicted } = plane.assess(moment.model, [plane.viewport.toData(place)]);
  const winner = scores.length > 1 ? ` (${className(session.sample, predicted[0])})` : "";
  const text = `${say(score)} ${showNumber(Number(Math.max(...scores).toPrecision(3)))}${winner}`;
  const half = 4.5 * text.length + 8;
  const [middle, top] = [Math.max(half, Math.min(plane.viewport.box[2] - half, x)), y < 50 ? y + 22 : y - 44];
  return [
    ...marks,
    { d: circle(place, 2.5) + box(middle - half, top, middle + half, top + 24), fill: palette.ink },
    { text, x: middle, y: top + 12, fill: palette.paper, size: 13 },
  ];
}

function pictureOf(figure: Figure, study: Study, view: string | undefined, canvas: Canvas): Picture {
  if (view === "curves") return curvesPicture(study, canvas);
  if (view === "pairs") return pairsPicture(study, canvas);
  if (view === "weights") {
    const held = figure.isDragging ? figure.weightSpace?.viewport : undefined;
    const picture = weightsPicture(study, { ...canvas, height: 360 }, held);
    if (!picture.space !== !figure.weightSpace) figure.redraw();
    figure.weightSpace = picture.space ?? (held && figure.weightSpace);
    return picture;
  }
  const { phase, isPlaying } = figure.player;
  const picture = plotPicture(study, canvas, {
    phase,
    isMoving: figure.isDragging || isPlaying || !study.session.result,
  });
  figure.plane = picture.plane;
  picture.marks.push(...cursorMarks(figure, study, picture.plane, canvas.palette));
  return picture;
}

/** Paints every canvas in the figure at the size that the layout gave it. */
export function paintViews(figure: Figure, study: Study, root: HTMLElement, palette: Palette): void {
  for (const canvas of root.querySelectorAll("canvas")) {
    const { clientWidth: width, clientHeight: height, dataset } = canvas;
    if (width < 80) continue;
    const picture = pictureOf(figure, study, dataset.view, { width, height, palette });
    if (dataset.view !== "plot") canvas.style.height = `${picture.height}px`;
    paintCanvas(canvas, picture, devicePixelRatio);
  }
}
