#!/usr/bin/env node
// The perceptron-lab command: renderSvg, with an option for each attribute.
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { renderSvg } from "./index.ts";
import { requestNames } from "./request.ts";

const usage = `Draws one view of a perceptron's run as an SVG.

  perceptron-lab --preset li-hang --step 3 --output step3.svg
  perceptron-lab --points "3,3,1; 4,3,1; 1,1,-1" --start=-1,0,0 --view steps > steps.svg

  --view NAME        plot (the default), neuron, steps, weights, curves and so on
  --width, --height  in pixels
  --lang LANGUAGE    en, ja or zh
  --theme THEME      light, dark or auto
  -o, --output FILE  in place of standard output
  -h, --help

Each attribute of <perceptron-lab> is an option too, and takes a value:
${requestNames.join(" ").replace(/(.{1,76})(?: |$)/g, "  $1\n")}`;

try {
  const { values, tokens } = parseArgs({
    tokens: true,
    options: {
      ...Object.fromEntries(requestNames.map((name) => [name, { type: "string" } as const])),
      output: { type: "string", short: "o" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { output, help, ...attributes } = values;
  if (help || tokens.length === 0) process.stdout.write(usage);
  else {
    const svg = `${await renderSvg(attributes)}\n`;
    if (output) await writeFile(output, svg);
    else process.stdout.write(svg);
  }
} catch (error) {
  console.error(`perceptron-lab: ${(error as Error).message}`);
  process.exitCode = 1;
}
