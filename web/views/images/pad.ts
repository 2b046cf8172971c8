// A square to draw in, and the scores that the engine gives the drawing.

import { html, type TemplateResult } from "lit";
import { paintInto, pixelAt } from "../../controls/pixels.ts";
import { scoreRows } from "../../engine/job.ts";
import { atOnce } from "../../engine/slices.ts";
import { className } from "../../explain/notation.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import { colourOf } from "../../marks/looks.ts";
import { circle, type Palette, type Point, polyline } from "../../marks/marks.ts";
import { once } from "../../run/once.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { showNumber } from "../../text/number.ts";
import { wayOf } from "../arrow-keys.ts";
import { rowFromStrokes } from "./ink.ts";
import { largestOf, rowTile } from "./tiles.ts";
import * as words from "./words.ts";

const mostScores = 10;
/** As a share of the pad's side. */
const leastMove = 0.012;
const previewSize = 44;
const keyMove = 0.1;

const inside = (share: number) => Math.max(0, Math.min(1, share));

export class Pad {
  readonly #store: Store;
  /** In shares of the pad's side. Replaced, never changed. */
  #strokes: Point[][] = [];
  #pointer?: number;
  #row?: Float64Array;
  /** Where the keyboard has its pen, once a key has been pressed. */
  #pen?: { place: Point; isDown: boolean };

  constructor(store: Store) {
    this.#store = store;
  }

  template(snapshot: Snapshot): TemplateResult {
    const { say, frame, run } = snapshot;
    const { sample } = run;
    const [strokes, rows] = [
      this.#strokes,
      once(sample, "drawings", () => new WeakMap<object, Float64Array>()),
    ];
    if (strokes.length > 0 && !rows.has(strokes)) rows.set(strokes, rowFromStrokes(strokes, sample));
    this.#row = rows.get(strokes);
    const read = this.#row && frame && atOnce(scoreRows(frame.model, this.#row, sample.columns, 1));
    const given = read?.predicted[0];
    const title = say(
      sample.classes.every((label) => /^\d$/.test(String(label))) ? words.draw : words.drawOther,
    );
    return html`<div class="pad">
      <div class="pad-title"><b>${title}</b><button class="quiet" ?disabled=${!this.#row} @click=${() => this.#set([])}>${say(words.wipe)}</button></div>
      <canvas data-view="pad" role="application" tabindex="0" aria-label="${title}. ${say(words.padKeys)}"
        title=${say(words.padKeys)} @keydown=${this.#press} @blur=${this.#leave} @pointerdown=${this.#down} @pointermove=${this.#move}
        @pointerup=${this.#up} @pointercancel=${this.#up}></canvas>
      <div class="pad-answer"><canvas data-view="seen" class=${this.#row ? "" : "blank"} role="img" aria-label=${say(words.asSeen)} title=${say(words.asSeen)}></canvas>
        <output>${say(words.answer, given === undefined ? "?" : className(sample, given))}</output></div>
      <div class="pad-scores">${this.#scores(snapshot, read ? [...read.scores] : [], given)}</div></div>`;
  }

  /** Of more classes than fit, the highest. */
  #scores({ run: { sample } }: Snapshot, scores: number[], given?: number): TemplateResult[] {
    const largest = largestOf([scores]);
    const outputs = [...Array(sample.outputs).keys()];
    if (outputs.length > mostScores && scores.length > 0)
      outputs.sort((one, other) => scores[other] - scores[one]);
    return outputs.slice(0, mostScores).map((output) => {
      const index = sample.outputs > 1 ? output : 1;
      const share = (50 * (scores[output] ?? 0)) / largest;
      const colour = colourOf(this.#store.palette, sample.looks[index]);
      return html`<div class=${index === given ? "highest" : ""} .style=${`--class:${colour};--from:${50 + Math.min(0, share)}%;--share:${Math.abs(share)}%`}>
        <b>${className(sample, index)}</b><i></i><span>${output in scores ? showNumber(Number(scores[output].toPrecision(3))) : ""}</span></div>`;
    });
  }

  paint(root: HTMLElement, { run }: Snapshot, palette: Palette): void {
    paintInto(root.querySelector("[data-view=pad]"), palette, (canvas) => {
      const pixelOf = (place: Point) => place.map((share) => share * canvas.width);
      const width = canvas.width / 14;
      const marks = this.#strokes.map((stroke) => ({
        d: polyline(...[stroke[0], ...stroke].map(pixelOf)),
        stroke: palette.ink,
        width,
      }));
      if (this.#pen)
        marks.push({ d: circle(pixelOf(this.#pen.place), width * 0.8), stroke: palette.accent, width: 2 });
      return { ...canvas, marks };
    });
    const seen = root.querySelector<HTMLCanvasElement>("[data-view=seen]");
    const marks = this.#row ? rowTile(this.#row, run.sample, [0, 0, previewSize], palette) : [];
    if (seen)
      paintCanvas(seen, { width: previewSize, height: previewSize, palette, marks }, devicePixelRatio);
  }

  #set(strokes: Point[][]): void {
    this.#strokes = strokes;
    this.#store.redraw();
  }

  #extendTo(place: Point): void {
    this.#set(this.#strokes.with(-1, [...(this.#strokes.at(-1) ?? []), place]));
  }

  readonly #press = (event: KeyboardEvent): void => {
    const way = wayOf(event);
    if (!way && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const { place: from = [0.5, 0.2], isDown: wasDown = false } = this.#pen ?? {};
    const place = from.map((share, axis) => inside(share + keyMove * (way?.[axis] ?? 0)));
    const isDown = way ? wasDown : !wasDown;
    this.#pen = { place, isDown };
    if (isDown && wasDown && this.#strokes.length > 0) this.#extendTo(place);
    else this.#set(isDown ? [...this.#strokes, [place]] : this.#strokes);
  };

  readonly #leave = (): void => {
    this.#pen = undefined;
    this.#store.redraw();
  };

  #placeOf(event: PointerEvent): Point {
    const { clientWidth } = event.currentTarget as HTMLElement;
    return pixelAt(event, event).map((pixels) => inside(pixels / clientWidth));
  }

  readonly #down = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.#pointer = event.pointerId;
    this.#set([...this.#strokes, [this.#placeOf(event)]]);
  };

  readonly #move = (event: PointerEvent): void => {
    const stroke = this.#strokes.at(-1);
    if (event.pointerId !== this.#pointer || !stroke) return;
    const [[x, y], [lastX, lastY]] = [this.#placeOf(event), stroke[stroke.length - 1]];
    if (Math.hypot(x - lastX, y - lastY) >= leastMove) this.#extendTo([x, y]);
  };

  readonly #up = (event: PointerEvent): void => {
    if (event.pointerId === this.#pointer) this.#pointer = undefined;
  };
}
