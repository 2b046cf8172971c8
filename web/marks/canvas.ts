import { type DotsMark, type Picture, textSize } from "./marks.ts";

let dotsLayer: CanvasRenderingContext2D | undefined;
let dotsImage: ImageData | undefined;
/** What the layer holds: while a run plays over still points, it need not be drawn again. */
let dotsDrawn = new WeakMap<object, string>();

/** Writes each point as four pixels. A path of 100,000 shapes would take a second. */
function scatter({ xs, ys, view, tints, colours }: DotsMark, { data, width, height }: ImageData): void {
  const pixels = new Uint32Array(data.buffer).fill(0);
  const bytes = colours.flatMap((colour) => [
    ...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
    230,
  ]);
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

/** `ratio` is the canvas's pixels to one of the picture's. */
export function paintCanvas(canvas: HTMLCanvasElement, picture: Picture, ratio: number): void {
  const { palette } = picture;
  const [width, height] = [picture.width, picture.height].map((size) =>
    Math.max(1, Math.round(size * ratio)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(width / picture.width, 0, 0, height / picture.height, 0, 0);
  Object.assign(context, {
    globalAlpha: 1,
    fillStyle: palette.paper,
    lineJoin: "round",
    lineCap: "round",
    textBaseline: "middle",
  });
  context.fillRect(0, 0, picture.width, picture.height);
  for (const mark of picture.marks) {
    context.globalAlpha = ("alpha" in mark ? mark.alpha : undefined) ?? 1;
    context.setLineDash(("dash" in mark && mark.dash) || []);
    if ("tints" in mark) paintDots(context, mark, picture);
    else if ("text" in mark) {
      const { text, x, y, fill, anchor = "middle", size = textSize, isBold } = mark;
      context.font = `${isBold ? 600 : 400} ${size}px ${palette.font}`;
      context.textAlign = anchor === "middle" ? "center" : anchor;
      context.fillStyle = fill;
      context.fillText(text, x, y);
    } else if (mark.d) {
      const path = new Path2D(mark.d);
      Object.assign(context, { fillStyle: mark.fill, strokeStyle: mark.stroke, lineWidth: mark.width ?? 1 });
      if (mark.fill) context.fill(path);
      if (mark.stroke) context.stroke(path);
    }
  }
}
