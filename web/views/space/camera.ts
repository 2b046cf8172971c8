// A cube seen from afar. Places in it run from −1 to 1 along each axis, and the third axis is up.
import type { Canvas, Point } from "../../marks/marks.ts";

/** In radians: around the upright axis, and above the floor. */
export interface Turn {
  around: number;
  above: number;
}

/** From here the plane that splits XOR is seen nearly edge on. */
export const usualTurn: Turn = { around: 1.03, above: 0.29 };

/** The cube is drawn lower than it is wide, to suit a screen. */
const tallness = 0.8;
/** In pixels, from the middle of the floor to a side. */
const comfortableWidth = 100;
const margins = { side: 34, top: 24, bottom: 22 };

export interface Camera {
  pixelOf(place: Point): number[];
  /** The direction of the viewer. */
  towards: number[];
}

/** With nothing risen from it, the floor is seen from higher up and more squarely, and fills the picture. */
export function cameraOf({ width, height }: Canvas, turn: Turn, rise = 1): Camera {
  const around = turn.around - 0.7 * (1 - rise);
  const above = Math.min(Math.PI / 2, turn.above + 0.4 * (1 - rise));
  const tall = tallness * rise;
  const [cos, sin, level, steep] = [Math.cos(around), Math.sin(around), Math.cos(above), Math.sin(above)];
  // There is room for the floor's diagonal, so that the cube keeps its size as it turns.
  const across = (width / 2 - margins.side) / Math.SQRT2;
  const room = (height - margins.top - margins.bottom) / 2;
  const up = Math.min(1.25 * across, room / (Math.SQRT2 * steep + tall * level));
  // In a low picture it is stretched further, so that its labels keep apart.
  const wide = Math.min(across, Math.max(1.25 * up, Math.min(2 * up, comfortableWidth)));
  return {
    pixelOf: ([x, y, z]) => [
      width / 2 + wide * (x * cos + y * sin),
      margins.top + room - up * (((z + 1) * tallness - tall) * level + (y * cos - x * sin) * steep),
    ],
    towards: [sin * level, -cos * level, steep / tallness],
  };
}
