import { least } from "d3-array";
import { scoreRows } from "../../engine/job.ts";
import type { Classifier } from "../../engine/model.ts";
import type { Units } from "../../engine/options.ts";
import { atOnce } from "../../engine/slices.ts";
import { score } from "../../explain/words.ts";
import { axisLabels, gridMarks } from "../../marks/axes.ts";
import { keyMarks } from "../../marks/key.ts";
import { Labels } from "../../marks/labels.ts";
import { washOf } from "../../marks/looks.ts";
import {
  type Canvas,
  circle,
  type Mark,
  type Picture,
  type Point,
  polygon,
  polyline,
} from "../../marks/marks.ts";
import { edgePath } from "../../marks/regions.ts";
import { extentOf, Viewport } from "../../marks/viewport.ts";
import { once } from "../../run/once.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { subscript } from "../../text/number.ts";
import { detail, regionsOf } from "../plot/boundary.ts";
import { type Plane, scoresAcross } from "../plot/plane.ts";
import { avoidPoints, pixelOf, pointMarks, ringMarks, rowAt } from "../plot/points.ts";
import { shadingMarks } from "../plot/shading.ts";
import { lead, row } from "../plot/words.ts";
import { cameraOf, usualTurn } from "../space/camera.ts";
import { axisMarks, cutMarks, cutOf, inCube, roomMarks, square } from "../space/cube.ts";
import { momentOf, type Pose } from "../space/moment.ts";
import { invitation } from "../space/picture.ts";
import { countMarks, type PlacedPile, pileMarks, pileRings, pilesOf, placed } from "./piles.ts";

export interface LayerPicture extends Picture {
  pixelOf?(row: number): Point | undefined;
  rowNear?(pixel: Point, reach: number): number | undefined;
}

interface Setting {
  snapshot: Snapshot;
  canvas: Canvas;
  units: Units;
  /** The learning unit alone, as a model of the units' outputs. */
  learner?: Classifier;
  mistakes: number[];
  labels: Labels;
}

const outputName = (unit: number) => `h${subscript(unit + 1)}`;

const findersAmong = (piles: PlacedPile[]): Pick<LayerPicture, "pixelOf" | "rowNear"> => ({
  pixelOf: (row) => piles.find(({ rows }) => rows.includes(row))?.pixel,
  rowNear([x, y], reach) {
    const distance = ({ pixel }: PlacedPile) => Math.hypot(pixel[0] - x, pixel[1] - y);
    return least(
      piles.filter((pile) => distance(pile) <= reach),
      distance,
    )?.rows[0];
  },
});

function sideMarks({ snapshot, canvas: { palette }, learner }: Setting, plane: Plane): Mark[] {
  if (!learner) return [];
  const { looks, trainedClasses } = snapshot.run.sample;
  const survey = regionsOf(plane, learner, detail.quick);
  const isLead = plane.kind === "score" && trainedClasses > 2;
  const colours = isLead ? [palette.muted, palette.paper] : looks.map((look) => washOf(palette, look));
  return [...shadingMarks(survey, colours, 1), { d: edgePath(survey), stroke: palette.ink, width: 2.25 }];
}

/** One unit puts the rows on the ends of a line, and two on the corners of a square. */
function flatPicture(setting: Setting): LayerPicture {
  const { snapshot, canvas, units, mistakes, labels } = setting;
  const { palette } = canvas;
  const { sample } = snapshot.run;
  const count = units.bias.length;
  const viewport = new Viewport(
    labels.bounds,
    [-0.42, 1.42, ...(count > 1 ? [-0.36, 1.36] : [-0.5, 0.5])],
    true,
  );
  const at = ([across, up = 0]: number[]) => viewport.toPixels([across, up]);
  const names = units.bias.map((_, unit) => outputName(unit));
  const none = new Float64Array();
  const plane: Plane = {
    kind: "plane",
    names,
    xs: none,
    ys: none,
    viewport,
    assess: (model, places) =>
      atOnce(
        scoreRows(
          model,
          Float64Array.from(places.flatMap((place) => place.slice(0, count))),
          count,
          places.length,
        ),
      ),
  };
  const piles = placed(pilesOf(sample, units), at);
  const rings = pileRings(snapshot, piles, mistakes, palette);
  const corners =
    count > 1 ? square.map((corner) => at(corner.map((side) => +(side > 0)))) : [at([0]), at([1])];
  const counts = countMarks(sample, piles, palette, labels);
  // Each edge of the square is where one unit gives one answer.
  const answers = names.flatMap((name, unit) =>
    [0, 1].flatMap((value) => {
      const [x, y] = at(unit ? [0, value] : [value, 0]);
      const label = { text: `${name} = ${value}`, size: 15, maths: "scalars" as const, fill: palette.ink };
      const places = unit
        ? [
            [x - 52, y + 4],
            [x - 36, y + 22],
          ]
        : [[x, y + 28]];
      return labels.place(label, places, true);
    }),
  );
  const marks = [
    ...sideMarks(setting, plane),
    { d: polygon(...corners), stroke: palette.muted, alpha: 0.5, dash: [3, 4] },
    { d: corners.map((corner) => circle(corner, 2)).join(""), fill: palette.muted },
    ...rings.marks,
    ...pileMarks(sample, piles, palette),
    ...counts,
    ...answers,
    ...keyMarks(rings.key, labels, palette),
  ];
  return { ...canvas, marks, ...findersAmong(piles) };
}

function cubePicture(
  { snapshot, canvas, units, learner, mistakes, labels }: Setting,
  pose: Pose,
): LayerPicture {
  const { palette } = canvas;
  const { sample } = snapshot.run;
  const axes = units.bias.map((_, unit) => ({ name: outputName(unit), ends: [-0.2, 1.2], ticks: [0, 1] }));
  const camera = cameraOf(canvas, pose.turn ?? usualTurn);
  const placeOf = (corner: number[]) => corner.map((value, unit) => inCube(axes[unit], value));
  const at = (corner: number[]) => camera.pixelOf(placeOf(corner));
  const cut =
    learner && sample.outputs === 1
      ? cutOf(axes, learner.weights as number[], Number(learner.bias), camera)
      : undefined;
  const piles = placed(pilesOf(sample, units), at);
  const onSide = (isInFront: boolean) =>
    pileMarks(
      sample,
      piles.filter(({ corner }) => (cut?.frontOf(placeOf(corner)) ?? 0) >= 0 === isInFront),
      palette,
    );
  const edges = [0, 1, 2].flatMap((unit) =>
    square.map((sides) =>
      polyline(...[0, 1].map((end) => at(sides.map((side) => +(side > 0)).toSpliced(unit, 0, end)))),
    ),
  );
  const rings = pileRings(snapshot, piles, mistakes, palette);
  const marks = [
    ...roomMarks(axes, camera, palette, 0),
    { d: edges.join(""), stroke: palette.muted, alpha: 0.5, dash: [3, 4] },
    ...onSide(false),
    ...(cut ? cutMarks(cut, camera, palette) : []),
    ...rings.marks,
    ...onSide(true),
    ...countMarks(sample, piles, palette, labels),
    ...axisMarks(axes, camera, palette, labels),
    ...invitation(snapshot, pose, labels, palette),
    ...keyMarks(rings.key, labels, palette),
  ];
  return { ...canvas, marks, ...findersAmong(piles) };
}

/** Past three units there is no room for the corners, so the rows are seen along the weights: by their scores. */
function scorePicture(setting: Setting): LayerPicture {
  const { snapshot, canvas, mistakes, labels } = setting;
  const { palette } = canvas;
  const { run, say } = snapshot;
  const xs = scoresAcross(snapshot);
  const ys = once(run.sample, "row numbers", () =>
    Float64Array.from(run.sample.source, (place) => place + 1),
  );
  const [low, high] = extentOf(xs, false, 0.16);
  const across = [Math.min(low, -high / 4), Math.max(high, -low / 4)];
  const viewport = new Viewport(labels.bounds, [...across, ...extentOf(ys, false, 0.18)]);
  const plane: Plane = {
    kind: "score",
    names: [say(run.sample.trainedClasses > 2 ? lead : score), say(row)],
    xs,
    ys,
    viewport,
    assess: (_, places) => ({
      scores: Float64Array.from(places, ([x]) => x),
      predicted: Int32Array.from(places, ([x]) => +(x >= 0)),
    }),
  };
  const rings = ringMarks(snapshot, plane, palette, mistakes);
  avoidPoints(snapshot, plane, labels);
  const marks = [
    ...gridMarks(viewport, palette),
    ...sideMarks(setting, plane),
    ...rings.marks,
    ...pointMarks(snapshot, plane, palette),
    ...axisLabels(viewport, palette, plane.names, labels).marks,
    ...keyMarks(rings.key, labels, palette),
  ];
  return {
    ...canvas,
    marks,
    pixelOf: (row) => pixelOf(plane, row),
    rowNear: (pixel, reach) => rowAt(plane, pixel, reach),
  };
}

/** The rows as the hidden units see them, with the learning unit's boundary. */
export function layerPicture(snapshot: Snapshot, canvas: Canvas, pose: Pose = {}): LayerPicture {
  const units = snapshot.frame?.model.units;
  if (!units) return { ...canvas, marks: [] };
  const count = units.bias.length;
  const { model, mistakes } = momentOf(snapshot, pose);
  const learner = model && { ...model, units: undefined, columns: count };
  const labels = new Labels([0, 0, canvas.width, canvas.height]);
  const setting = { snapshot, canvas, units, learner, mistakes, labels };
  return count < 3 ? flatPicture(setting) : count === 3 ? cubePicture(setting, pose) : scorePicture(setting);
}
