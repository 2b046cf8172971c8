import { range } from "d3-array";
import type { Classifier } from "../../engine/model.ts";
import { type KeyEntry, keyMarks } from "../../marks/key.ts";
import { Labels } from "../../marks/labels.ts";
import { colourOf } from "../../marks/looks.ts";
import {
  type Canvas,
  circle,
  type Mark,
  type Palette,
  type Picture,
  type Point,
  polyline,
} from "../../marks/marks.ts";
import { Viewport } from "../../marks/viewport.ts";
import { once } from "../../run/once.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { isShown, type Layer } from "../../scene/shape.ts";
import { detail, regionsOf } from "../plot/boundary.ts";
import { type Plane, planeOf } from "../plot/plane.ts";
import { avoidPoints, numberMarks, pointMarks, ringMarks } from "../plot/points.ts";
import { type Camera, cameraOf, usualTurn } from "./camera.ts";
import { axisMarks, cutMarks, cutOf, inCube, roomMarks } from "./cube.ts";
import { type Lift, liftOf } from "./lift.ts";
import { momentOf, type Pose } from "./moment.ts";
import { forRows, onSide } from "./projection.ts";
import * as words from "./words.ts";

const mostStems = 40;
const mostShadows = 300;

/** The boundary among the data's two columns, as segments in their units. */
const boundaryOf = (plot: Plane, { axes }: Lift, model: Classifier): number[][][] =>
  once(model, "boundary on the floor", () => {
    const viewport = new Viewport([0, 0, 100, 100], [...axes[0].ends, ...axes[1].ends]);
    // A copy, so that the regions that the plot remembers for this model stay.
    const { edges } = regionsOf({ ...plot, viewport }, { ...model }, detail.quick);
    return edges.map((edge) => edge.map((end) => viewport.toData(end)));
  });

/** Under each point its shadow, and for a few points a stem down to it. */
function footMarks(
  { run: { sample } }: Snapshot,
  places: Point[],
  { pixelOf }: Camera,
  palette: Palette,
): Mark[] {
  if (places.length === 0) return [];
  const hasStems = places.length <= mostStems;
  return sample.looks.flatMap((look, index): Mark[] => {
    const own = places.filter((_, row) => sample.y[row] === index);
    const footOf = ([x, y]: Point) => pixelOf([x, y, -1]);
    const stems = hasStems ? own.map((place) => polyline(footOf(place), pixelOf(place))) : [];
    const colour = colourOf(palette, look);
    return [
      {
        d: own.map((place) => circle(footOf(place), hasStems ? 2.5 : 1.5)).join(""),
        fill: colour,
        alpha: 0.4,
      },
      { d: stems.join(""), stroke: colour, alpha: 0.55, dash: [2, 3] },
    ];
  });
}

export const invitation = ({ say }: Snapshot, { invites }: Pose, labels: Labels, palette: Palette): Mark[] =>
  invites
    ? labels.place({ text: say(words.dragToTurn), size: 11, fill: palette.muted, anchor: "end" }, [
        [labels.bounds[2] - 8, labels.bounds[3] - 11],
      ])
    : [];

/** The points in three dimensions, the plane between them, and its shadow on the floor. */
export function spacePicture(snapshot: Snapshot, canvas: Canvas, pose: Pose = {}): Picture {
  const { scene, run, say } = snapshot;
  const { width, height, palette } = canvas;
  const { turn = usualTurn, rise = 1 } = pose;
  const has = (layer: Layer) => isShown(scene.view, layer);
  const { model, mistakes } = momentOf(snapshot, pose);
  const lift = liftOf(snapshot, model);
  const { axes, values, heightAt } = lift;
  const camera = cameraOf(canvas, turn, axes.length > 2 ? rise : 0);
  const cut =
    model && lift.weights && has("line") ? cutOf(axes, lift.weights, Number(model.bias), camera) : undefined;
  const placeOf = (x: number, y: number, z?: number) => [
    inCube(axes[0], x),
    inCube(axes[1], y),
    z === undefined ? -1 : rise * (inCube(axes[2], z) + 1) - 1,
  ];

  // The plot draws the points, once they are projected.
  const plot = planeOf(snapshot, canvas);
  const count = run.sample.y.length;
  const xs = forRows(lift, rise, (place) => camera.pixelOf(place)[0]);
  const ys = forRows(lift, rise, (place) => height - camera.pixelOf(place)[1]);
  const fronts = cut && forRows(lift, rise, cut.frontOf);
  const [behind, inFront] = [false, true].map((isInFront) => (fronts ? onSide(xs, fronts, isInFront) : xs));
  const shadowed = range(axes.length > 2 && count <= mostShadows ? count : 0);
  const places = shadowed.map((row) => placeOf(values[0][row], values[1][row], values[2][row]));
  const viewport = new Viewport([0, 0, width, height], [0, width, 0, height]);
  const projected: Plane = { ...plot, kind: "plane", xs, ys, viewport };

  const boundary = model && run.sample.columns === 2 && has("line") ? boundaryOf(plot, lift, model) : [];
  const pathOf = (segments: Point[][]) =>
    segments.map((ends) => polyline(...ends.map(camera.pixelOf))).join("");
  const shadow = pathOf(boundary.map((ends) => ends.map(([x, y]) => placeOf(x, y))));
  // Lifted like the points, the boundary lies in the plane.
  const raised = (cut && heightAt ? boundary : [])
    .map((ends) => ends.map(([x, y]) => placeOf(x, y, heightAt?.([x, y]))))
    .filter((ends) => ends.every(([, , z]) => Math.abs(z) <= 1));
  const shadowStyle = { stroke: palette.ink, width: 2 };
  const rings = has("rings") ? ringMarks(snapshot, projected, palette, mistakes) : { marks: [], key: [] };
  const key: KeyEntry[] = heightAt && shadow ? [{ text: say(words.shadow), line: shadowStyle }] : [];

  const labels = new Labels(viewport.box);
  avoidPoints(snapshot, projected, labels);
  const marks = [
    ...roomMarks(axes, camera, palette, rise),
    { d: shadow, ...shadowStyle },
    ...footMarks(snapshot, places, camera, palette),
    ...(cut
      ? [
          ...pointMarks(snapshot, { ...projected, xs: behind }, palette),
          ...cutMarks(cut, camera, palette, rise ** 2),
          { d: pathOf(raised), stroke: palette.weights, width: 1.5, alpha: rise ** 2 },
        ]
      : []),
    ...rings.marks,
    ...pointMarks(snapshot, { ...projected, xs: inFront }, palette),
    ...(has("axes") ? axisMarks(rise > 0.8 ? axes : axes.slice(0, 2), camera, palette, labels) : []),
    ...(has("numbers") ? numberMarks(snapshot, projected, palette, labels) : []),
    ...invitation(snapshot, pose, labels, palette),
    ...keyMarks([...key, ...rings.key], labels, palette),
  ];
  return { ...canvas, marks };
}
