import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Sliced } from "../../engine/slices.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import { textWidth } from "../../marks/lettering.ts";
import { box, bytesOf, type Canvas, polyline } from "../../marks/marks.ts";
import { frameAt, lastStep } from "../../run/frame.ts";
import type { Workbench } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Drawing } from "../../views/view.ts";

const mostFrames = 60;
const pixelsAcross = 880;

/** Every step of a short run; of a long one, steps that thin out as it goes, since most happens early. */
function stepsToShow(last: number): number[] {
  const count = Math.min(last, mostFrames);
  const steps = Array.from(
    { length: count + 1 },
    (_, frame) => frame + Math.round((last - count) * (frame / count) ** 3 || 0),
  );
  return [...new Set(steps)];
}

/** Gives the paper a colour of its own. Merged with the palest shading, it would flicker from frame to frame. */
function keepPaper(data: Uint8ClampedArray, indexes: Uint8Array, colours: number[][], paper: string): void {
  const [red, green, blue] = bytesOf(paper);
  const own = colours.push([red, green, blue]) - 1;
  for (let at = 0; at < indexes.length; at++)
    if (data[4 * at] === red && data[4 * at + 1] === green && data[4 * at + 2] === blue) indexes[at] = own;
}

export function* animate(
  drawing: Drawing,
  snapshot: Snapshot,
  bench: Workbench,
  canvas: Canvas,
  report: (share: number) => void,
): Sliced<Blob> {
  const { scene, run, best } = snapshot;
  const { pace } = scene.view;
  const { palette } = canvas;
  const last = lastStep(run, pace);
  // The last frame is the outcome, which is held.
  const steps = [...stepsToShow(last), undefined];
  const surface = document.createElement("canvas");
  const context = surface.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const gif = GIFEncoder();
  for (const [index, step] of steps.entries()) {
    const frame = yield* frameAt({ step, pace, best }).work(bench);
    const picture = drawing.draw({ ...snapshot, frame }, canvas);
    const { width } = picture;
    // The progress has a strip of its own, where it covers nothing.
    const y = picture.height + 6;
    const count = { text: `${step ?? last} / ${last}`, fill: palette.muted };
    const end = width - 20 - textWidth({ text: `${last} / ${last}` });
    const bar = (share: number) => polyline([12, y], [12 + (end - 12) * share, y]);
    picture.marks.push(
      { d: box(0, picture.height - 1, width, y + 14), fill: palette.paper },
      { d: bar(1), stroke: palette.grid, width: 3 },
      { d: bar((step ?? last) / (last || 1)), stroke: palette.accent, width: 3 },
      { ...count, x: width - 10, y, anchor: "end" },
    );
    paintCanvas(surface, { ...picture, height: y + 14 }, Math.min(2, pixelsAcross / width));
    const { data } = context.getImageData(0, 0, surface.width, surface.height);
    yield;
    const colours = quantize(data, 255);
    yield;
    const indexes = applyPalette(data, colours);
    keepPaper(data, indexes, colours, palette.paper);
    yield;
    const delay = step === undefined ? 2500 : Math.max(120, Math.min(900, 9000 / steps.length));
    gif.writeFrame(indexes, surface.width, surface.height, { palette: colours, delay });
    report(index / steps.length);
    yield;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
