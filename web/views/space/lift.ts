// Where the rows stand in three dimensions, and the model's plane among them.
import type { Classifier } from "../../engine/model.ts";
import { plainTerms, readTerm, writeTerm } from "../../engine/terms.ts";
import { columnNames, sumOf, termName, termNames } from "../../explain/notation.ts";
import { extentOf } from "../../marks/viewport.ts";
import { once } from "../../run/once.ts";
import type { Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Axis } from "./cube.ts";

export interface Lift {
  /** Two, where the points lie flat. */
  axes: Axis[];
  /** For each axis, each row's value. */
  values: Float64Array[];
  /** One weight an axis, where the model is one plane. */
  weights?: number[];
  /** Where the floor is the data's own two columns, the height over any place on it. */
  heightAt?(place: number[]): number;
}

const factorsOf = (term: string) => (readTerm(term) ?? []).sort();

/** The terms of two-column data that are more than a column. */
export const addedTerms = ({ data, options }: Scene): string[] =>
  data.columns === 2 ? (options.features ?? []).filter((term) => factorsOf(term).length > 1) : [];

const valuesOf = (sample: Sample, term: string) =>
  once(sample, `term ${term}`, () => {
    const factors = factorsOf(term);
    // A term of a column that is not there is refused, and its points lie on the floor beside the error.
    if (factors.some((column) => column >= sample.columns)) return new Float64Array(sample.y.length);
    return Float64Array.from(sample.y, (_, row) =>
      factors.reduce((product, column) => product * sample.x[row * sample.columns + column], 1),
    );
  });

const axisOf = (name: string, values: Float64Array): Axis => ({
  name,
  ends: once(values, "ends", () => extentOf(values, false, values.length <= 12 ? 0.25 : 0.1)),
});

export function liftOf({ scene, run: { sample } }: Snapshot, model?: Classifier): Lift {
  const terms = scene.options.features ?? plainTerms(sample.columns);
  const isPlane = model && !model.kernel && !model.units && !Array.isArray(model.bias);
  const weights = isPlane ? (model.weights as number[]) : undefined;
  if (sample.columns !== 2) {
    const values = terms.map((term) => valuesOf(sample, term));
    return { axes: termNames(scene).map((name, index) => axisOf(name, values[index])), values, weights };
  }
  const names = columnNames(scene);
  const floor = plainTerms(2).map((term) => valuesOf(sample, term));
  const axes = names.map((name, column) => axisOf(name, floor[column]));
  const added = [...new Set(addedTerms(scene).map((term) => writeTerm(factorsOf(term))))];
  if (added.length === 0) return { axes, values: floor };

  const weightOf = (term: string) =>
    terms.reduce(
      (sum, other, index) =>
        sum + (factorsOf(other).join() === factorsOf(term).join() ? (weights?.[index] ?? 0) : 0),
      0,
    );
  // Several terms make one height, in the proportions of their weights, so that the boundary is still a plane.
  const own = added.map(weightOf);
  const largest = own.reduce((one, other) => (Math.abs(other) > Math.abs(one) ? other : one));
  const shares = own.map((weight) => (largest ? weight / largest : 1));
  const columns = added.map((term) => valuesOf(sample, term));
  const heights =
    added.length === 1
      ? columns[0]
      : columns[0].map((_, row) =>
          shares.reduce((sum, share, index) => sum + share * columns[index][row], 0),
        );
  const name = sumOf(
    added.map((term, index) => [shares[index], termName(term, names)]),
    3,
    2,
  );
  const factors = added.map(factorsOf);
  return {
    axes: [...axes, axisOf(name, heights)],
    values: [...floor, heights],
    weights: weights && [...plainTerms(2).map(weightOf), largest],
    heightAt: (place) =>
      shares.reduce(
        (sum, share, index) =>
          sum + factors[index].reduce((product, column) => product * (place[column] ?? 0), share),
        0,
      ),
  };
}
