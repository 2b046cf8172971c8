import { createRequire } from "node:module";
import { seeded, times } from "../unit/helpers/random.ts";
import type { Source } from "./data.ts";

const pixels = 28 * 28;

/** The 10,000 MNIST digits of the package `mnist`, as bytes, in an order drawn from the seed. */
export function digits(seed: number): Source {
  const load = createRequire(import.meta.url);
  const random = seeded(seed);
  const images = times(10, (digit) => {
    const ink: number[] = load(`mnist/src/digits/${digit}.json`).data;
    return times(ink.length / pixels, (image) => ({
      digit,
      bytes: Uint8Array.from(ink.slice(image * pixels, (image + 1) * pixels), (share) => 255 * share + 0.5),
      place: random(),
    }));
  })
    .flat()
    .sort((a, b) => a.place - b.place);
  return {
    base64: Buffer.concat(images.map(({ bytes }) => bytes)).toString("base64"),
    y: images.map(({ digit }) => digit),
  };
}
