import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { root } from "./shell.mjs";

const pixels = 28 * 28;
const counts = { all: 400, cover: 15 };

/** Writes what web/ imports as "#digits/…": the first MNIST digits, 0 to 9 in turn, with a pixel's ink in per cent. */
export function buildDigits() {
  const folder = join(root, "build/digits");
  mkdirSync(folder, { recursive: true });
  const { resolve } = createRequire(import.meta.url);
  /** @type {number[][]} */
  const byDigit = [...Array(10).keys()].map(
    (digit) => JSON.parse(readFileSync(resolve(`mnist/src/digits/${digit}.json`), "utf8")).data,
  );
  for (const [name, count] of Object.entries(counts)) {
    const bytes = Uint8Array.from({ length: count * pixels }, (_, at) => {
      const row = Math.floor(at / pixels);
      return Math.round(100 * byDigit[row % 10][Math.floor(row / 10) * pixels + (at % pixels)]);
    });
    writeFileSync(join(folder, `${name}.js`), `export default "${deflateSync(bytes).toString("base64")}";\n`);
  }
}

/** Keeps the digits out of a script that every reader of a post fetches whole. @type {import("rolldown").Plugin} */
export const withoutDigits = {
  name: "without-digits",
  load: { filter: { id: /build[\\/]digits[\\/]all\.js$/ }, handler: () => 'export default "";' },
};
