// Every file that the page can save, made without holding the page up.

import { inSlices, type Sliced } from "../../engine/slices.ts";
import { columnNames } from "../../explain/notation.ts";
import { type DrawnView, drawView, standaloneSvg } from "../../figure/standalone.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import type { Canvas, Picture } from "../../marks/marks.ts";
import { type Frame, lastStep } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { readUpdates, type Update } from "../../run/trace.ts";
import { readVisits, type Visit } from "../../run/visits.ts";
import { mostLinkMegabytes, mostSceneMegabytes } from "../../scene/limits.ts";
import { encodeLink } from "../../scene/link.ts";
import { writeScene } from "../../scene/stored.ts";
import { oversized } from "../../scene/words.ts";
import type { Store } from "../../store/store.ts";
import { LabError } from "../../text/text.ts";
import { drawing as plotDrawing } from "../../views/plot/index.ts";
import { stepsGrid } from "../../views/steps/grid.ts";
import { isByVisit } from "../../views/steps/listing.ts";
import { examGrid } from "../../views/steps/visit-columns.ts";
import { pointsCsv, stepsCsv, visitsCsv } from "./csv.ts";
import { cutNote } from "./cut.ts";
import { animate } from "./gif.ts";
import { stepsLatex, visitsLatex } from "./latex.ts";
import { markdown } from "./markdown.ts";
import { offlinePage } from "./offline.ts";
import { python } from "./python.ts";
import { pythonLoop } from "./python-loop.ts";

const pngRatio = 3;

export interface Order {
  store: Store;
  /** The view to picture, and the size of the plot. */
  view: DrawnView;
  canvas: Canvas;
  signal: AbortSignal;
  report: (share: number) => void;
}

/** Up to 5,000 updates or visits, and fewer where each has many weights. */
export const mostExportedSteps = ({ frame }: Snapshot): number =>
  Math.min(5000, Math.ceil(15_000 / (frame?.step.weights.length ?? 1)));

async function picture({ store, view, canvas, signal }: Order): Promise<Picture> {
  return drawView(view, await store.whenAnswered(view.drawing.asks, !!view.showsAlphas, signal), canvas);
}

async function svg(order: Order): Promise<string> {
  const { say, language } = order.store;
  return standaloneSvg(await picture(order), { label: say(order.view.title), lang: language });
}

async function png(order: Order): Promise<Blob> {
  const surface = document.createElement("canvas");
  paintCanvas(surface, await picture(order), pngRatio);
  return new Promise((resolve) => surface.toBlob((blob) => resolve(blob as Blob)));
}

/** The views in which a boundary or the weights move. For any other, the GIF is of the plot. */
const movingViews = ["space", "layer", "images"];

async function gif({ store, view, canvas, signal, report }: Order): Promise<Blob> {
  const drawing = movingViews.includes(view.id) ? view.drawing : plotDrawing;
  const snapshot = await store.whenAnswered(drawing.asks, false, signal);
  return store.finish((bench) => animate(drawing, snapshot, bench, canvas, report), signal);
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
  return offlinePage(await encodeLink(order.store.scene));
}

type Writer<Line> = (snapshot: Snapshot, lines: Line[], note?: string) => string;

/** The table that the Steps view shows. */
const steps =
  (byUpdate: Writer<Update>, byVisit: Writer<Visit>) =>
  async ({ store, signal }: Order) => {
    const snapshot = store.snapshot();
    const all = lastStep(snapshot.run, snapshot.scene.view.pace);
    const count = 1 + Math.min(all, mostExportedSteps(snapshot));
    const note = cutNote(snapshot, count - 1, all);
    return isByVisit(snapshot)
      ? byVisit(snapshot, await store.finish((bench) => readVisits(bench, 0, count), signal), note)
      : byUpdate(snapshot, await store.finish((bench) => readUpdates(bench, 0, count), signal), note);
  };

/** The model on screen, which may be a step's or the best line found. Share offers it only where there is one. */
const shownModel = ({ store }: Order) => (store.snapshot().frame as Frame).model;

export const files = {
  "picture.svg": svg,
  "picture.png": png,
  "run.gif": gif,
  "steps.md": steps(
    (snapshot, rows, note) => markdown(stepsGrid(snapshot, rows, Infinity), note),
    (snapshot, rows, note) => markdown(examGrid(snapshot, rows, Infinity), note),
  ),
  "steps.tex": steps(stepsLatex, visitsLatex),
  "steps.csv": steps(stepsCsv, visitsCsv),
  "loop.py": async ({ store }) => pythonLoop(store.snapshot()),
  "points.csv": (order) => joined(pointsCsv(order.store.scene.data), order),
  "model.json": async (order) =>
    JSON.stringify({ ...shownModel(order), featureNames: order.store.scene.data.names }),
  "model.py": async (order) => python(shownModel(order), columnNames(order.store.scene)),
  "scene.json": (order) => sceneFile(order, mostSceneMegabytes),
  "figure.html": pageFile,
} satisfies Record<string, (order: Order) => Promise<Blob | string>>;

export async function save(name: keyof typeof files, order: Order): Promise<void> {
  const href = URL.createObjectURL(
    new Blob([await files[name](order)], { type: "application/octet-stream" }),
  );
  // An underscore, so that Python can import its file.
  const download = `perceptron_${name.replace("picture", order.view.id)}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
