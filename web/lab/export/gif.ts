import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Job } from "../../engine/job.ts";
import type { Classifier } from "../../engine/model.ts";
import type { Work } from "../../engine/slices.ts";
import type { Study } from "../../explain/study.ts";
import { paintCanvas } from "../../plot/canvas.ts";
import type { Canvas } from "../../plot/marks.ts";
import { box } from "../../plot/marks.ts";
import { plotPicture } from "../../plot/plot.ts";
import { lastStep, outcomeMoment, stepMoment } from "../../run/moment.ts";
import { captioned } from "./caption.ts";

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
  study: Study,
  job: Job,
  canvas: Canvas,
  best: Classifier | undefined,
  report: (share: number) => void,
): Work<Blob> {
  const { scene, session } = study;
  const { width, height, palette } = canvas;
  const last = lastStep(session, scene.view);
  // The last frame is the outcome, which is held.
  const steps = [...stepsToShow(last), undefined];
  const surface = document.createElement("canvas");
  const context = surface.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const gif = GIFEncoder();
  for (const [frame, step] of steps.entries()) {
    const moment = yield* step === undefined
      ? outcomeMoment(session, job, best)
      : stepMoment(session, job, scene.view, step, false);
    const picture = plotPicture({ ...study, moment }, canvas);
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
    paintCanvas(surface, captioned(picture, { ...study, moment }), Math.min(2, pixelsAcross / width));
    const { data } = context.getImageData(0, 0, surface.width, surface.height);
    yield;
    const colours = quantize(data, 128);
    yield;
    const indexes = applyPalette(data, colours);
    yield;
    const delay = step === undefined ? 2500 : Math.max(120, Math.min(900, 9000 / steps.length));
    gif.writeFrame(indexes, surface.width, surface.height, { palette: colours, delay });
    report(frame / steps.length);
    yield;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
