// Three bands, whose heights stay the same all through a run: the weights, the step, and the mistakes.

import { range, sum } from "d3-array";
import { chunk } from "../../engine/convert.ts";
import { className, pointName } from "../../explain/notation.ts";
import { fitted, textWidth } from "../../marks/lettering.ts";
import { colourOf } from "../../marks/looks.ts";
import { box, type Canvas, type Mark, type Picture, type TextMark } from "../../marks/marks.ts";
import { type Frame, weightsOf } from "../../run/frame.ts";
import { weighsColumns } from "../../run/inputs.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { rowOf } from "../../scene/dataset.ts";
import { largestOf, rowTile, type Square, signedTile, updateFrame } from "./tiles.ts";
import * as words from "./words.ts";

const [margin, gap, headingHeight, labelHeight] = [14, 8, 28, 20];
const mostClasses = 40;

class Sheet {
  readonly marks: Mark[] = [];
  top = 4;
  readonly #snapshot: Snapshot;
  readonly #frame: Frame;
  readonly #canvas: Canvas;
  readonly #room: number;

  constructor(snapshot: Snapshot, frame: Frame, canvas: Canvas) {
    this.#snapshot = snapshot;
    this.#frame = frame;
    this.#canvas = canvas;
    this.#room = canvas.width - 2 * margin;
  }

  get #sample() {
    return this.#snapshot.run.sample;
  }

  /** Each score's weights without its bias; none if they are not the pixels' own. */
  #images(rows: number[][]): number[][] {
    const { columns } = this.#sample;
    return weighsColumns(this.#snapshot.scene.options) ? rows.map((row) => row.slice(0, columns)) : [];
  }

  #text(mark: Omit<TextMark, "fill"> & { fill?: string }, room = this.#room): void {
    this.marks.push(fitted({ fill: this.#canvas.palette.muted, ...mark }, room));
  }

  #heading(text: string): void {
    const fill = this.#canvas.palette.ink;
    this.#text({ text, x: margin, y: this.top + 14, anchor: "start", size: 13, isBold: true, fill });
    this.top += headingHeight;
  }

  #note(text: string, left: number, height: number): void {
    this.#text({ text, x: left, y: this.top + height / 2, anchor: "start" }, margin + this.#room - left);
  }

  #classLabel(index: number, [x, y, size]: Square): void {
    const fill = colourOf(this.#canvas.palette, this.#sample.looks[index]);
    const text = className(this.#sample, index);
    this.#text({ text, x: x + size / 2, y: y + size + 11, size: 13, isBold: true, fill }, size + gap);
  }

  #row(row: number, square: Square): void {
    this.marks.push(...rowTile(rowOf(this.#sample, row), this.#sample, square, this.#canvas.palette));
  }

  /** The class that a score speaks for. */
  #classOf(output: number): number {
    return this.#sample.outputs > 1 ? output : 1;
  }

  #weightsKey(): void {
    const { say } = this.#snapshot;
    const { palette } = this.#canvas;
    let x = margin + this.#room;
    for (const [word, fill] of [
      [words.countsAgainst, palette.muted],
      [words.countsFor, palette.weights],
    ] as const) {
      const [label, y] = [{ text: say(word), size: 11 }, this.top - 14];
      x -= textWidth(label);
      if (x < 100) return;
      this.#text({ ...label, x, y, anchor: "start" });
      this.marks.push({ d: box(x - 13, y - 4, x - 5, y + 4), fill });
      x -= 18;
    }
  }

  weights(): void {
    const { say, run } = this.#snapshot;
    const { palette } = this.#canvas;
    const images = this.#images(weightsOf(this.#frame, run)).slice(0, mostClasses);
    this.#heading(say(words.weights));
    if (images.length === 0) {
      this.#note(say(words.notPixels), margin, labelHeight);
      this.top += labelHeight + gap;
      return;
    }
    this.#weightsKey();
    const lines = Math.ceil(images.length / (this.#room > 700 || images.length > 15 ? 10 : 5));
    const across = Math.ceil(images.length / lines);
    const size = Math.floor(Math.min(lines > 1 ? 112 : 196, (this.#room + gap) / across - gap));
    const left = margin + Math.floor((this.#room + gap - across * (size + gap)) / 2);
    const full = largestOf(images);
    images.forEach((image, output) => {
      const y = this.top + Math.floor(output / across) * (size + labelHeight + 2);
      const square = [left + (output % across) * (size + gap), y, size];
      this.marks.push(...signedTile(image, full, square, palette.weights, palette));
      this.#classLabel(this.#classOf(output), square);
    });
    this.top += lines * (size + labelHeight + 2);
  }

  step(): void {
    const { say } = this.#snapshot;
    const { before, step } = this.#frame;
    const sums = this.#sample.outputs > 1 ? 2 : 1;
    const size = Math.floor(Math.min(72, (this.#room - 44 * sums) / (1 + 3 * sums)));
    if (before) {
      const changes = this.#changes(before);
      this.#heading(
        say(changes.length > 0 ? words.updated : words.visited, pointName(this.#sample, step.row)),
      );
      const square = [margin, this.top, size];
      this.#row(step.row, square);
      this.marks.push(updateFrame(square, this.#canvas.palette));
      this.#classLabel(this.#sample.y[step.row], square);
      const isUnchanged = !this.#frame.isHidden && this.#frame.progress.updates === before.updates;
      if (isUnchanged) this.#note(say(words.unchanged), margin + size + 16, size);
      for (const [place, change] of changes.slice(0, sums).entries())
        this.#sum(change, [margin + size + 16 + place * (3 * size + 44), this.top, size]);
    } else this.#examples(size);
    this.top += size + labelHeight + 2;
  }

  #examples(height: number): void {
    this.#heading(this.#snapshot.say(words.examples));
    const { y, classes } = this.#sample;
    const rows = classes
      .map((_, index) => y.indexOf(index))
      .filter((row) => row >= 0)
      .slice(0, 12);
    const pitch = Math.min(height + 4, (this.#room + 4) / rows.length);
    const size = Math.floor(pitch - 4);
    rows.forEach((row, place) => {
      const square = [margin + Math.round(place * pitch), this.top + Math.floor((height - size) / 2), size];
      this.#row(row, square);
      this.#classLabel(y[row], square);
    });
  }

  /** The weights that this step changed: those of the row's own class first, and then its rival's. */
  #changes(before: NonNullable<Frame["before"]>) {
    const { weights, step } = this.#frame;
    const [earlier, later] = [before.weights, weights].map((all) =>
      this.#images(chunk(all, this.#sample.outputs)),
    );
    const rank = (output: number) =>
      output === this.#sample.y[step.row] ? 0 : output === step.rival ? 1 : 2;
    return range(later.length)
      .filter((output) => later[output].some((weight, at) => weight !== earlier[output][at]))
      .sort((one, other) => rank(one) - rank(other))
      .map((output) => ({ output, from: earlier[output], to: later[output], row: before.row }));
  }

  #sum(
    change: { output: number; from: number[]; to: number[]; row: Float64Array },
    [x, y, size]: Square,
  ): void {
    const { output, from, to, row } = change;
    const { palette } = this.#canvas;
    const sign = sum(row, (value, at) => value * (to[at] - from[at])) < 0 ? -1 : 1;
    const update = to.map((weight, at) => sign * (weight - from[at]));
    const squares = range(3).map((place) => [x + place * (size + 14), y, size]);
    const full = largestOf([from, to]);
    this.marks.push(
      ...signedTile(from, full, squares[0], palette.weights, palette),
      ...signedTile(update, largestOf([update]), squares[1], palette.accent, palette),
      ...signedTile(to, full, squares[2], palette.weights, palette),
    );
    [sign < 0 ? "−" : "+", "="].forEach((text, place) => {
      const fill = place ? palette.ink : palette.accent;
      this.#text({ text, x: squares[place + 1][0] - 7, y: y + size / 2, size: 13, isBold: true, fill });
    });
    for (const square of [squares[0], squares[2]]) this.#classLabel(this.#classOf(output), square);
  }

  mistakes(lines: number): void {
    const { say } = this.#snapshot;
    const { wrong, testWrong, train, test } = this.#frame;
    const { y, trainCount } = this.#sample;
    const { palette } = this.#canvas;
    const counts = [
      say(words.mistakes, wrong.length),
      ...(test ? [say(words.testMistakes, testWrong.length)] : []),
    ];
    const rows = wrong.concat(testWrong);
    const title = rows.length > 0 ? counts.join(" · ") : say(words.allRight);
    this.#heading(title);
    const key = { text: say(words.mistakeKey), size: 11 };
    if (rows.length > 0 && textWidth({ text: title, size: 13 }) + textWidth(key) + 20 < this.#room)
      this.#text({ ...key, x: margin + this.#room, y: this.top - 14, anchor: "end" });
    const across = Math.max(2, Math.floor((this.#room + 4) / 40));
    const pitch = (this.#room + 4) / across;
    const size = Math.floor(pitch - 4);
    const squareAt = (place: number) => [
      margin + Math.round((place % across) * pitch),
      this.top + Math.floor(place / across) * (size + labelHeight),
      size,
    ];
    const shown = rows.length > across * lines ? rows.slice(0, across * lines - 1) : rows;
    shown.forEach((row, place) => {
      const square = squareAt(place);
      const given = row < trainCount ? train.predicted[row] : (test?.predicted[row - trainCount] ?? 0);
      const text = [y[row], given].map((index) => className(this.#sample, index)).join("→");
      this.#row(row, square);
      this.#text(
        { text, x: square[0] + size / 2, y: square[1] + size + 9, size: 11, fill: palette.ink },
        pitch,
      );
    });
    const [x, top] = squareAt(shown.length);
    if (shown.length < rows.length)
      this.#text({ text: `+${rows.length - shown.length}`, x: x + size / 2, y: top + size / 2 });
    this.top += lines * (size + labelHeight) + 4;
  }
}

/** It chooses its own height. The contact sheet has so many lines. */
export function imagesPicture(snapshot: Snapshot, canvas: Canvas, lines: number): Picture {
  if (!snapshot.frame) return { ...canvas, marks: [] };
  const sheet = new Sheet(snapshot, snapshot.frame, canvas);
  sheet.weights();
  sheet.step();
  sheet.mistakes(lines);
  return { ...canvas, height: sheet.top, marks: sheet.marks };
}
