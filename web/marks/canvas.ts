import { sum } from "d3-array";
import { runsOf, shareBefore, type TextRun } from "./lettering.ts";
import {
  bytesOf,
  type DotsMark,
  type FieldMark,
  type ImageMark,
  type PathMark,
  type Picture,
  strengthAt,
  type TextMark,
  textSize,
} from "./marks.ts";
import { mathFont } from "./palette.ts";
import { isSame } from "./sameness.ts";

let dotsLayer: CanvasRenderingContext2D | undefined;
let dotsImage: ImageData | undefined;
/** What the layer holds: while a run plays over still points, it need not be drawn again. */
let dotsDrawn = new WeakMap<object, string>();

/** Writes each point as four pixels. A path of 100,000 shapes would take a second. */
function scatter({ xs, ys, view, tints, colours }: DotsMark, { data, width, height }: ImageData): void {
  const pixels = new Uint32Array(data.buffer).fill(0);
  const bytes = colours.flatMap((colour) => [...bytesOf(colour), 230]);
  const inks = new Uint32Array(new Uint8Array(bytes).buffer);
  const [left, top, across, down] = view;
  for (let index = 0; index < xs.length; index++) {
    const x = (xs[index] - left) * across - 0.5;
    const y = (top - ys[index]) * down - 0.5;
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
    const at = (y | 0) * width + (x | 0);
    pixels[at] = pixels[at + 1] = pixels[at + width] = pixels[at + width + 1] = inks[tints[index]];
  }
}

function paintDots(context: CanvasRenderingContext2D, mark: DotsMark, picture: Picture): void {
  const [width, height] = [Math.ceil(picture.width), Math.ceil(picture.height)];
  dotsLayer ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  if (dotsImage?.width !== width || dotsImage.height !== height) {
    dotsImage = new ImageData(width, height);
    Object.assign(dotsLayer.canvas, { width, height });
  }
  const state = [width, height, mark.view, mark.colours].join();
  if (dotsDrawn.get(mark.xs) !== state) {
    scatter(mark, dotsImage);
    dotsLayer.putImageData(dotsImage, 0, 0);
    dotsDrawn = new WeakMap([[mark.xs, state]]);
  }
  context.imageSmoothingEnabled = false;
  context.drawImage(dotsLayer.canvas, 0, 0);
}

let fieldLayer: CanvasRenderingContext2D | undefined;

/** One pixel a corner, which the canvas stretches smoothly. */
function paintField(
  context: CanvasRenderingContext2D,
  { across, span, owners, depths, colours }: FieldMark,
): void {
  const image = new ImageData(across, depths.length / across);
  const { data } = image;
  const inks = colours.map(bytesOf);
  for (let at = 0; at < depths.length; at++) {
    const ink = inks[owners[at]];
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = ink[channel];
    data[4 * at + 3] = 255 * depths[at];
  }
  fieldLayer ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  Object.assign(fieldLayer.canvas, { width: image.width, height: image.height });
  fieldLayer.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = true;
  context.drawImage(fieldLayer.canvas, 0.5, 0.5, image.width - 1, image.height - 1, 0, 0, span[0], span[1]);
}

let imageLayer: CanvasRenderingContext2D | undefined;

function paintImage(context: CanvasRenderingContext2D, mark: ImageMark): void {
  const side = Math.sqrt(mark.pixels.length);
  const image = new ImageData(side, side);
  const { data } = image;
  const inks = mark.colours.map(bytesOf);
  for (let at = 0; at < mark.pixels.length; at++) {
    const strength = strengthAt(mark, at);
    if (!strength) continue;
    const ink = inks[Number(strength > 0)];
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = ink[channel];
    data[4 * at + 3] = 255 * Math.abs(strength);
  }
  imageLayer ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  if (imageLayer.canvas.height !== side || imageLayer.canvas.width !== side)
    Object.assign(imageLayer.canvas, { width: side, height: side });
  imageLayer.putImageData(image, 0, 0);
  const [left, top, size] = mark.square;
  context.imageSmoothingEnabled = size * context.getTransform().a < side;
  context.drawImage(imageLayer.canvas, left, top, size, size);
}

function paintText(context: CanvasRenderingContext2D, mark: TextMark, font: string): void {
  const { y, fill, anchor = "middle", size = textSize, maths } = mark;
  const runs = runsOf(mark);
  const faceOf = ({ isItalic, isBold }: TextRun) =>
    `${isItalic ? "italic " : ""}${isBold ? 600 : 400} ${size}px ${maths ? mathFont : font}`;
  const baseline = y + 0.35 * size;
  context.fillStyle = fill;
  if (runs.length === 1) {
    context.font = faceOf(runs[0]);
    context.textAlign = anchor === "middle" ? "center" : anchor;
    context.fillText(runs[0].text, mark.x, baseline);
    return;
  }
  const widths = runs.map((run) => {
    context.font = faceOf(run);
    return context.measureText(run.text).width;
  });
  let x = mark.x - sum(widths) * shareBefore[anchor];
  context.textAlign = "start";
  runs.forEach((run, index) => {
    context.font = faceOf(run);
    context.fillText(run.text, x, baseline);
    x += widths[index];
  });
}

function paintPath(
  context: CanvasRenderingContext2D,
  { d, fill, stroke, width = 1, gradient }: PathMark,
): void {
  const path = new Path2D(d);
  Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
  if (fill && gradient) {
    const [from, to] = gradient;
    const ramp = context.createLinearGradient(from[0], from[1], to[0], to[1]);
    ramp.addColorStop(0, `${fill}00`);
    // The colour carries the alpha, because Chrome prints a gradient without the context's.
    ramp.addColorStop(1, `rgb(${bytesOf(fill).join(" ")} / ${context.globalAlpha})`);
    Object.assign(context, { fillStyle: ramp, globalAlpha: 1 });
  }
  if (fill) context.fill(path);
  if (stroke) context.stroke(path);
}

/** iOS leaves a canvas blank above 4096 × 4096 pixels. */
const mostPixels = 16_700_000;

/** What each canvas shows. Turning, scrolling or drawing in one view leaves the others' pictures as they were. */
const painted = new WeakMap<EventTarget, unknown>();
const forget = ({ target }: Event) => painted.delete(target as EventTarget);

/** `ratio` is the canvas's pixels to one of the picture's, which a very large picture gets fewer of. */
export function paintCanvas(canvas: HTMLCanvasElement, picture: Picture, ratio: number): void {
  const { palette, marks } = picture;
  // A font that was still loading, or a canvas that the browser has wiped, needs the same picture again.
  const showing = () => [ratio, picture.width, picture.height, document.fonts.status, palette, marks];
  if (isSame(painted.get(canvas), showing())) return;
  canvas.addEventListener("contextrestored", forget);
  const mostRatio = Math.sqrt(mostPixels / (picture.width * picture.height));
  const [width, height] = [picture.width, picture.height].map((size) =>
    Math.max(1, Math.min(Math.round(size * ratio), Math.floor(size * mostRatio))),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(width / picture.width, 0, 0, height / picture.height, 0, 0);
  Object.assign(context, {
    globalAlpha: 1,
    fillStyle: palette.paper,
    lineJoin: "round",
    lineCap: "round",
    direction: "ltr",
  });
  context.fillRect(0, 0, picture.width, picture.height);
  for (const mark of marks) {
    context.globalAlpha = ("alpha" in mark ? mark.alpha : undefined) ?? 1;
    context.setLineDash(("dash" in mark && mark.dash) || []);
    if ("tints" in mark) paintDots(context, mark, picture);
    else if ("pixels" in mark) paintImage(context, mark);
    else if ("depths" in mark) paintField(context, mark);
    else if ("text" in mark) paintText(context, mark, palette.font);
    else if (mark.d) paintPath(context, mark);
  }
  painted.set(canvas, showing());
}
