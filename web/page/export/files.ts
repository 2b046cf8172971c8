// Every file that the page can save, made without holding the page up.

import type { Job } from "../../engine/job.ts";
import type { Sliced } from "../../engine/slices.ts";
import { inSlices } from "../../engine/slices.ts";
import { columnNames } from "../../explain/notation.ts";
import { stepsGrid } from "../../explain/tables.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import type { Canvas, Palette, Picture } from "../../marks/marks.ts";
import { paintSvg } from "../../marks/svg.ts";
import { bestModel } from "../../run/best.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import { readUpdates } from "../../run/trace.ts";
import { mostLinkMegabytes } from "../../scene/limits.ts";
import { encodeLink } from "../../scene/link.ts";
import { writeScene } from "../../scene/stored.ts";
import { oversized } from "../../scene/words.ts";
import type { Store } from "../../store/store.ts";
import { LabError } from "../../text/text.ts";
import { animate } from "./gif.ts";
import { mostPicturedRows, type Pictured, pictureOf } from "./pictures.ts";
import { python } from "./python.ts";
import { offlinePage } from "./snippets.ts";
import { latex, markdown, pointsCsv, stepsCsv } from "./text.ts";

/** A browser cannot read a longer text back. */
export const mostSceneMegabytes = 500;
const pngRatio = 3;

export interface Order {
  store: Store;
  view: Pictured;
  signal: AbortSignal;
  report: (share: number) => void;
}

/** Up to 5,000 updates, and fewer where each has many weights. */
export const mostExportedUpdates = ({ frame }: Snapshot): number =>
  Math.min(5000, Math.ceil(15_000 / (frame?.step.weights.length ?? 1)));

function canvasOf({ plane, palette }: Store): Canvas {
  // A phone's plot is too small to print well.
  const [, , width, height] =
    plane && plane.viewport.box[2] > 500
      ? plane.viewport.box
      : [0, 0, 640, plane?.kind === "line" ? 220 : 460];
  return { width, height, palette: palette as Palette };
}

/** Work on the figure's own run takes its turn with the figure's other work. */
function onRun<Value>(
  { store, signal }: Order,
  start: (snapshot: Snapshot, job: Job) => Sliced<Value>,
): Promise<Value> {
  const snapshot = store.snapshot();
  return new Promise((resolve, reject) => {
    function* guarded(): Sliced<void> {
      try {
        const work = start(snapshot, snapshot.run.job as Job);
        for (let step = work.next(); ; step = work.next()) {
          if (step.done) return resolve(step.value);
          yield;
          signal.throwIfAborted();
        }
      } catch (error) {
        reject(error);
      }
    }
    snapshot.run.tasks.run(`export ${performance.now()}`, guarded(), () => {});
  });
}

function updates(order: Order, most: (snapshot: Snapshot) => number): Promise<Update[]> {
  return onRun(order, (snapshot, job) =>
    readUpdates(job, 0, 1 + Math.min(snapshot.run.head?.updates ?? 0, most(snapshot))),
  );
}

async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 50));
  signal.throwIfAborted();
}

/** A view that is not open asks for its values only now, and is drawn again once they are there. */
async function picture(order: Order): Promise<Picture> {
  const { store, view, signal } = order;
  // A large set keeps α only while its tab is open.
  if (view === "dual") store.look({ tab: "dual" });
  while (view !== "plot" && !store.snapshot().frame) await pause(signal);
  const rows = view === "steps" || view === "dual" ? await updates(order, () => mostPicturedRows - 1) : [];
  for (;;) {
    const snapshot = store.snapshot();
    const drawn = pictureOf(view, snapshot, rows, canvasOf(store));
    if (!snapshot.run.tasks.isBusy || !snapshot.run.result) return drawn;
    await pause(signal);
  }
}

async function png(order: Order): Promise<Blob> {
  const surface = document.createElement("canvas");
  paintCanvas(surface, await picture(order), pngRatio);
  return new Promise((resolve) => surface.toBlob((blob) => resolve(blob as Blob)));
}

function gif(order: Order): Promise<Blob> {
  return onRun(order, (snapshot, job) => {
    const best = snapshot.scene.view.best === false ? undefined : bestModel(snapshot.run);
    return animate(snapshot, job, canvasOf(order.store), best, order.report);
  });
}

function joined(pieces: Iterable<string>, { signal }: Order): Promise<Blob> {
  function* work(): Sliced<Blob> {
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
  const blob = await joined(writeScene(order.store.scene), order);
  if (blob.size > mostMegabytes * 1e6) throw new LabError(oversized, mostMegabytes);
  return blob;
}

async function pageFile(order: Order): Promise<string> {
  await sceneFile(order, mostLinkMegabytes);
  const { script } = customElements.get("perceptron-lab") as unknown as { script: () => void };
  return offlinePage(await encodeLink(order.store.scene), String(script));
}

const steps = (write: (snapshot: Snapshot, updates: Update[]) => string) => async (order: Order) =>
  write(order.store.snapshot(), await updates(order, mostExportedUpdates));

/** The model on screen, which may be a step's or the best line found. */
const shownModel = ({ store }: Order) => store.snapshot().frame?.model;

export const files = {
  "picture.svg": async (order) => paintSvg(await picture(order)),
  "picture.png": png,
  "run.gif": gif,
  "steps.md": steps((snapshot, rows) => markdown(stepsGrid(snapshot, rows, Infinity))),
  "steps.tex": steps((snapshot, rows) => latex(stepsGrid(snapshot, rows, Infinity))),
  "steps.csv": steps(stepsCsv),
  "points.csv": (order) => joined(pointsCsv(order.store.scene.data), order),
  "model.json": async (order) =>
    JSON.stringify({ ...shownModel(order), featureNames: order.store.scene.data.names }),
  "model.py": async (order) =>
    python(shownModel(order) as NonNullable<ReturnType<typeof shownModel>>, columnNames(order.store.scene)),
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
