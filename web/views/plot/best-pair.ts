import { least, range, sort } from "d3-array";
import { once } from "../../run/once.ts";
import type { Sample } from "../../run/sample.ts";

const mostRows = 500;
const mostCandidates = 10;

/** The two columns, from 0, in which most training rows lie nearer their own class's mean than any other's. */
export const bestPair = (sample: Sample): number[] =>
  once(sample, "best pair", () => {
    const { x, y, columns, trainCount, trainedClasses } = sample;
    // Steps of the golden ratio sample evenly, whatever the period in which the classes take turns.
    const rows =
      trainCount <= mostRows
        ? range(trainCount)
        : range(mostRows).map((index) => Math.floor(((index * 0.6180339887) % 1) * trainCount));
    const counts = new Float64Array(trainedClasses);
    for (const row of rows) counts[y[row]]++;

    const summaries = range(columns).map((column) => {
      const values = rows.map((row) => x[row * columns + column]);
      const means = new Float64Array(trainedClasses);
      let [mean, within, total] = [0, 0, 0];
      rows.forEach((row, index) => {
        means[y[row]] += values[index] / counts[y[row]];
        mean += values[index] / rows.length;
      });
      rows.forEach((row, index) => {
        within += (values[index] - means[y[row]]) ** 2;
        total += (values[index] - mean) ** 2;
      });
      const varies = values.some((value) => value !== values[0]);
      return {
        column,
        values,
        means,
        spread: varies ? within + total / 1e6 : Infinity,
        unexplained: varies ? within / total : 2,
      };
    });

    const present = range(trainedClasses).filter((label) => counts[label] > 0);
    const strays = ([a, b]: typeof summaries) =>
      rows.filter((row, index) => {
        const distance = (label: number) =>
          (a.values[index] - a.means[label]) ** 2 / a.spread +
          (b.values[index] - b.means[label]) ** 2 / b.spread;
        const own = distance(y[row]);
        return present.some((label) => label !== y[row] && distance(label) <= own);
      }).length;
    const candidates = sort(summaries, ({ unexplained }) => unexplained).slice(0, mostCandidates);
    const pairs = candidates.flatMap((second, index) =>
      candidates.slice(0, index).map((first) => [first, second]),
    );
    return sort((least(pairs, strays) ?? candidates).map(({ column }) => column));
  });
