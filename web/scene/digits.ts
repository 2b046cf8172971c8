// Handwritten digits of LeCun, Cortes and Burges's MNIST, from the package mnist (MIT).
import { range } from "d3-array";
import { fromBase64, inflate } from "../text/bytes.ts";
import { LabError, text } from "../text/text.ts";
import type { Dataset } from "./dataset.ts";

const columns = 28 * 28;
const notInScript = text("The digits are not in perceptron-lab.js. Load module/element.js instead.");
const notLoaded = text("The digits could not be loaded. Check the connection and reload the page.");

export async function unpackDigits(packed: string): Promise<Dataset> {
  const percents = new Uint8Array(await new Response(inflate(fromBase64(packed))).arrayBuffer());
  const x = new Float64Array(percents).map((percent) => percent / 100);
  return { x, columns, y: Int32Array.from(range(x.length / columns), (row) => row % 10), classes: range(10) };
}

export async function loadDigits(): Promise<Dataset> {
  const { default: packed } = await import("#digits/all").catch(() => {
    throw new LabError(notLoaded);
  });
  if (!packed) throw new LabError(notInScript);
  return unpackDigits(packed);
}
