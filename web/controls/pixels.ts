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

const [leastChartWidth, mostZoom] = [300, 1.5];

/**
 * As paintInto(), for a picture that chooses its own height, given `usualHeight` as a guide.
 * In a figure of its own it is scaled to the room that it has there.
 */
export function paintToFit(
  canvas: HTMLCanvasElement | null,
  palette: Palette,
  usualHeight: number,
  draw: (canvas: Canvas) => Picture,
): void {
  const paint = (height: number) => paintInto(canvas, palette, (own) => draw({ ...own, height }));
  if (!canvas?.closest(".alone")) {
    paint(usualHeight);
    return;
  }
  const { style } = canvas;
  Object.assign(style, { zoom: "1", flex: "none", minHeight: "0" });
  const widest = Math.min(mostZoom, canvas.clientWidth / leastChartWidth);
  const usual = Math.min(1, widest);
  style.zoom = String(usual);
  paint(usualHeight);
  const wanted = canvas.clientHeight;
  // Left to stretch for a moment, the canvas measures the room.
  style.flex = "1 1 auto";
  const room = canvas.clientHeight * usual;
  style.flex = "none";
  if (!room || Math.abs(room - wanted * usual) <= 1) return;
  // It is scaled only if it cannot be drawn to that height.
  paint(Math.floor(room / usual));
  if (Math.abs(room - canvas.clientHeight * usual) <= 2) return;
  const zoom = Math.min(widest, room / canvas.clientHeight);
  style.zoom = String(zoom);
  paint(Math.floor(room / zoom));
}
