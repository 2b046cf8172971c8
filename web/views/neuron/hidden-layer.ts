// What the neuron shows of the hidden units: the row's own values, and each unit's half of the plot.
import { columnNames, inputLetter } from "../../explain/notation.ts";
import type { Point } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { planeOf } from "../plot/plane.ts";
import { layerOf, type UnitLine, unitLine } from "../plot/unit-lines.ts";

export const thumbnailSide = 32;
const mostSources = 3;

export interface HiddenLayer {
  /** The columns, or one node that stands for them all. */
  sources: { name: string; value?: number }[];
  /** By unit, in a thumbnail's pixels. Empty where the plot shows no columns. */
  halves: Map<number, UnitLine>;
  /** Where the row lies in a thumbnail, if that shows all of its columns. */
  place?: Point;
}

export function hiddenLayerOf(snapshot: Snapshot, shown: number[], row?: number): HiddenLayer | undefined {
  const { scene, run } = snapshot;
  // Beside a kernel they are refused, and there are no wires to start at them.
  if (!scene.options.units || scene.options.kernel) return undefined;
  const { x, columns } = run.sample;
  const layer = layerOf(snapshot);
  const plane = planeOf(snapshot, { width: thumbnailSide, height: thumbnailSide });
  const place = row !== undefined && columns <= 2 && plane.viewport.toPixels([plane.xs[row], plane.ys[row]]);
  return {
    sources:
      columns > mostSources
        ? [{ name: inputLetter(scene) }]
        : columnNames(scene).map((name, column) => ({
            name,
            value: row === undefined ? row : x[row * columns + column],
          })),
    halves: new Map(
      layer && plane.kind !== "score" ? shown.map((unit) => [unit, unitLine(plane, layer, unit)]) : [],
    ),
    place: place && plane.viewport.contains(place) ? place : undefined,
  };
}
