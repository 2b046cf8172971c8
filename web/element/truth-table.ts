import { html, type TemplateResult } from "lit";
import { maths } from "../controls/maths.ts";
import {
  biasName,
  className,
  columnNames,
  comparesWithThreshold,
  shownBias,
  sumInScore,
  symbolsOf,
} from "../explain/notation.ts";
import { score } from "../explain/words.ts";
import { type Frame, weightsOf } from "../run/frame.ts";
import type { Sample } from "../run/sample.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { rowOf } from "../scene/dataset.ts";
import { showNumber } from "../text/number.ts";
import * as words from "./words.ts";

/** Every combination of up to three inputs that are 0 or 1, or else ±1, each once. */
function isGate(sample: Sample): boolean {
  const { x, y, columns, trainCount, trainedClasses } = sample;
  if (columns > 3 || trainedClasses !== 2 || y.length !== 2 ** columns || trainCount < y.length) return false;
  const isBinary = [0, -1].some((low) => x.every((value) => value === 1 || value === low));
  return isBinary && new Set(Array.from(y, (_, row) => rowOf(sample, row).join())).size === y.length;
}

/** For a logic gate, what the frame's weights make of each input; else nothing. */
export function truthTable({ scene, run, say }: Snapshot, frame: Frame): TemplateResult | "" {
  const { sample } = run;
  if (!isGate(sample)) return "";
  const { train } = frame;
  const symbols = symbolsOf(scene);
  const bias = comparesWithThreshold(scene, sample) ? weightsOf(frame, run)[0].at(-1) : undefined;
  const titles = [
    ...columnNames(scene).map((name) => maths(name)),
    ...(bias === undefined
      ? [say(score)]
      : [`${symbols.weights}·${symbols.input}`, biasName(scene)].map((name) => maths(name, true, symbols))),
    ...[words.output, words.wanted].map((title) => say(title)),
  ];
  const line = (own: number, row: number) => {
    const isWrong = train.mistakes.includes(row);
    // A score of 0 may count as a mistake whichever class is wanted.
    const output =
      isWrong && train.predicted[row] === own ? "?" : className(sample, isWrong ? train.predicted[row] : own);
    const cells = [
      ...Array.from(rowOf(sample, row), (value) => showNumber(value)),
      ...(bias === undefined
        ? [train.scores[row]]
        : [sumInScore(train.scores[row], bias), shownBias(scene, bias)]
      ).map((value) => showNumber(value)),
      output,
      className(sample, own),
    ];
    return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}
      <td class=${isWrong ? "error" : "update"} aria-label=${say(isWrong ? words.isWrong : words.isRight)}>${isWrong ? "✗" : "✓"}</td></tr>`;
  };
  return html`<table class="truth" aria-label=${say(words.truthTable)}>
    <tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}<td></td></tr>${Array.from(sample.y, line)}</table>`;
}
