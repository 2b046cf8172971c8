import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Sliced } from "../../engine/slices.ts";
import { captioned } from "../../explain/caption.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import type { Canvas } from "../../marks/marks.ts";
import { box } from "../../marks/marks.ts";
import { frameAt, lastStep } from "../../run/frame.ts";
import type { Workbench } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { plotPicture } from "../../views/plot/picture.ts";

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

export function* animate(
  snapshot: Snapshot,
  bench: Workbench,
  canvas: Canvas,
  report: (share: number) => void,
): Sliced<Blob> {
  const { scene, run, best } = snapshot;
  const { pace } = scene.view;
  const { width, height, palette } = canvas;
  const last = lastStep(run, pace);
  // The last frame is the outcome, which is held.
  const steps = [...stepsToShow(last), undefined];
  const surface = document.createElement("canvas");
  const context = surface.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const gif = GIFEncoder();
  for (const [index, step] of steps.entries()) {
    const frame = yield* frameAt({ step, pace, best }).work(bench);
    const picture = plotPicture({ ...snapshot, frame }, canvas);
    picture.marks.push(
      { d: box(0, height - 3, (width * (step ?? last)) / (last || 1), height), fill: palette.accent },
      {
        text: step === undefined ? "" : `${step} / ${last}`,
        x: width - 8,
        y: height - 16,
        anchor: "end",
        fill: palette.ink,
        size: 13,
      },
    );
    paintCanvas(surface, captioned(picture, { ...snapshot, frame }), Math.min(2, pixelsAcross / width));
    const { data } = context.getImageData(0, 0, surface.width, surface.height);
    yield;
    const colours = quantize(data, 128);
    yield;
    const indexes = applyPalette(data, colours);
    yield;
    const delay = step === undefined ? 2500 : Math.max(120, Math.min(900, 9000 / steps.length));
    gif.writeFrame(indexes, surface.width, surface.height, { palette: colours, delay });
    report(index / steps.length);
    yield;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
