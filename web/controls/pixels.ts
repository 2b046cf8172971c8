import { paintCanvas } from "../marks/canvas.ts";
import type { Canvas, Palette, Picture, Point } from "../marks/marks.ts";

const narrowest = 80;

/** Where an event falls in its canvas's own pixels, under any zoom, transform or scroll. */
export function pixelAt(event: Event, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const canvas = event.currentTarget as HTMLElement;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.clientWidth) / width, ((clientY - top) * canvas.clientHeight) / height];
}

/** Paints a canvas at the width that the layout gave it. A picture may choose its own height. */
export function paintInto(
  canvas: HTMLCanvasElement | null,
  palette: Palette,
  draw: (canvas: Canvas) => Picture,
): void {
  if (!canvas || canvas.clientWidth < narrowest) return;
  const picture = draw({ width: canvas.clientWidth, height: canvas.clientHeight, palette });
  if (picture.height !== canvas.clientHeight) canvas.style.height = `${picture.height}px`;
  // Under CSS zoom or a scale, as in slides, the canvas covers more pixels than its layout says.
  const enlargement = Math.round((100 * canvas.getBoundingClientRect().width) / canvas.clientWidth) / 100;
  paintCanvas(canvas, picture, devicePixelRatio * (enlargement || 1));
}
