// Every file that the page can save, made without holding the page up.
import type { Figure } from "../../element/figure.ts";
import type { Job } from "../../engine/job.ts";
import type { Work } from "../../engine/slices.ts";
import { inSlices } from "../../engine/slices.ts";
import { columnNames } from "../../explain/notation.ts";
import type { Study } from "../../explain/study.ts";
import { stepsGrid } from "../../explain/tables.ts";
import { paintCanvas } from "../../plot/canvas.ts";
import type { Canvas, Palette, Picture } from "../../plot/marks.ts";
import { bestModel } from "../../run/best.ts";
import type { Update } from "../../run/trace.ts";
import { readUpdates } from "../../run/trace.ts";
import { mostLinkMegabytes } from "../../scene/limits.ts";
import { encodeLink } from "../../scene/link.ts";
import { writeScene } from "../../scene/stored.ts";
import { oversized } from "../../scene/words.ts";
import { LabError } from "../../text/text.ts";
import { animate } from "./gif.ts";
import { mostPicturedRows, type Pictured, pictureOf } from "./pictures.ts";
import { python } from "./python.ts";
import { offlinePage } from "./snippets.ts";
import { paintSvg } from "./svg.ts";
import { latex, markdown, pointsCsv, stepsCsv } from "./text.ts";

/** A browser cannot read a longer text back. */
export const mostSceneMegabytes = 500;
const pngRatio = 3;

export interface Order {
  figure: Figure;
  view: Pictured;
  signal: AbortSignal;
  report: (share: number) => void;
}

/** Up to 5,000 updates, and fewer where each has many weights. */
export const mostExportedUpdates = ({ moment }: Study): number =>
  Math.min(5000, Math.ceil(15_000 / (moment?.step.weights.length ?? 1)));

function canvasOf({ plane, palette }: Figure): Canvas {
  // A phone's plot is too small to print well.
  const [, , width, height] =
    plane && plane.viewport.box[2] > 500
      ? plane.viewport.box
      : [0, 0, 640, plane?.kind === "line" ? 220 : 460];
  return { width, height, palette: palette as Palette };
}

/** Work on the figure's own run takes its turn with the figure's other work. */
function onRun<Value>(
  { figure, signal }: Order,
  start: (study: Study, job: Job) => Work<Value>,
): Promise<Value> {
  const study = figure.study();
  return new Promise((resolve, reject) => {
    function* guarded(): Work<void> {
      try {
        const work = start(study, study.session.job as Job);
        for (let step = work.next(); ; step = work.next()) {
          if (step.done) return resolve(step.value);
          yield;
          signal.throwIfAborted();
        }
      } catch (error) {
        reject(error);
      }
    }
    study.session.tasks.run(`export ${performance.now()}`, guarded(), () => {});
  });
}

function updates(order: Order, most: (study: Study) => number): Promise<Update[]> {
  return onRun(order, (study, job) =>
    readUpdates(job, 0, 1 + Math.min(study.session.head?.updates ?? 0, most(study))),
  );
}

async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 50));
  signal.throwIfAborted();
}

/** A view that is not open asks for its values only now, and is drawn again once they are there. */
async function picture(order: Order): Promise<Picture> {
  const { figure, view, signal } = order;
  // A large set keeps α only while its tab is open.
  if (view === "dual") figure.look({ tab: "dual" });
  while (view !== "plot" && !figure.study().moment) await pause(signal);
  const rows = view === "steps" || view === "dual" ? await updates(order, () => mostPicturedRows - 1) : [];
  for (;;) {
    const study = figure.study();
    const drawn = pictureOf(view, study, rows, canvasOf(figure));
    if (!study.session.tasks.isBusy || !study.session.result) return drawn;
    await pause(signal);
  }
}

async function png(order: Order): Promise<Blob> {
  const surface = document.createElement("canvas");
  paintCanvas(surface, await picture(order), pngRatio);
  return new Promise((resolve) => surface.toBlob((blob) => resolve(blob as Blob)));
}

function gif(order: Order): Promise<Blob> {
  return onRun(order, (study, job) => {
    const best = study.scene.view.best === false ? undefined : bestModel(study.session);
    return animate(study, job, canvasOf(order.figure), best, order.report);
  });
}

function joined(pieces: Iterable<string>, { signal }: Order): Promise<Blob> {
  function* work(): Work<Blob> {
    const parts: Blob[] = [];
    for (const piece of pieces) {
      parts.push(new Blob([piece]));
      yield;
    }
    return new Blob(parts);
  }
  return inSlices(work(), { signal });
}

async function sceneFile(order: Order, mostMegabytes: number): Promise<Blob> {
  const blob = await joined(writeScene(order.figure.scene), order);
  if (blob.size > mostMegabytes * 1e6) throw new LabError(oversized, mostMegabytes);
  return blob;
}

async function pageFile(order: Order): Promise<string> {
  await sceneFile(order, mostLinkMegabytes);
  const { script } = customElements.get("perceptron-lab") as unknown as { script: () => void };
  return offlinePage(await encodeLink(order.figure.scene), String(script));
}

const steps = (write: (study: Study, updates: Update[]) => string) => async (order: Order) =>
  write(order.figure.study(), await updates(order, mostExportedUpdates));

/** The model on screen, which may be a step's or the best line found. */
const shownModel = ({ figure }: Order) => figure.study().moment?.model;

export const files = {
  "picture.svg": async (order) => paintSvg(await picture(order)),
  "picture.png": png,
  "run.gif": gif,
  "steps.md": steps((study, rows) => markdown(stepsGrid(study, rows, Infinity))),
  "steps.tex": steps((study, rows) => latex(stepsGrid(study, rows, Infinity))),
  "steps.csv": steps(stepsCsv),
  "points.csv": (order) => joined(pointsCsv(order.figure.scene.data), order),
  "model.json": async (order) =>
    JSON.stringify({ ...shownModel(order), featureNames: order.figure.scene.data.names }),
  "model.py": async (order) =>
    python(shownModel(order) as NonNullable<ReturnType<typeof shownModel>>, columnNames(order.figure.scene)),
  "scene.json": (order) => sceneFile(order, mostSceneMegabytes),
  "figure.html": pageFile,
} satisfies Record<string, (order: Order) => Promise<Blob | string>>;

export async function save(name: keyof typeof files, order: Order): Promise<void> {
  const href = URL.createObjectURL(
    new Blob([await files[name](order)], { type: "application/octet-stream" }),
  );
  // An underscore, so that Python can import its file.
  const download = `perceptron_${name.replace("picture", order.view)}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
