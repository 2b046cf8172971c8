import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const preface = `The iris measurements are Edgar Anderson's, published by R. A. Fisher in 1936.
The handwritten digits are from MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges.
The engine is compiled with Emscripten (MIT), and contains parts of its runtime, of musl (MIT), of libc++
(Apache 2.0 with LLVM exceptions) and of xsimd (BSD 3-clause). The table reader is compiled likewise, and
contains fast_float (MIT; copyright 2021 The fast_float authors).`;

/** The licences of the project and of the npm packages that these bundled files belong to. @param {string[]} inputs */
export function notice(inputs) {
  const names = [
    ...new Set(inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [])),
  ].sort();
  const licences = names.map((name) => {
    const folder = join(root, "node_modules", name);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each)) ?? "LICENSE";
    return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  const own = `Perceptron Lab\n\n${readFileSync(join(root, "LICENSE"), "utf8")}\n${preface}\n`;
  return [own, ...licences].join(`\n${"-".repeat(72)}\n\n`);
}
