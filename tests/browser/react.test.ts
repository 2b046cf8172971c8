import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/shell.mjs";
import { encodeLink } from "../../web/scene/link.ts";
import { preset } from "../../web/scene/presets.ts";
import { drive } from "./drive.ts";
import { useBrowser } from "./harness.ts";
import { bareHead, project, publish, recipe } from "./recipes.ts";

const world = useBrowser();
const data = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const points = "3,3,+1; 4,3,+1; 1,1,-1";

const main = `
  import { StrictMode } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  import Figure from "./Figure.jsx";
  const root = createRoot(document.querySelector("main"));
  window.render = (props) => flushSync(() => root.render(<StrictMode><Figure {...props} /></StrictMode>));`;

/** An app around the component in the docs, on React's development build, where StrictMode does its work. */
async function openApp() {
  const folder = project({
    "index.html": `${bareHead}<main></main><script type="module" src="main.js"></script>`,
    "main.jsx": main,
    "Figure.jsx": recipe("React")[0],
  });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/perceptron-lab"));
  for (const name of ["react", "react-dom"]) {
    symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name));
  }
  await build({
    cwd: folder,
    input: "./main.jsx",
    transform: { define: { "process.env.NODE_ENV": '"development"' } },
    output: { file: join(folder, "main.js"), codeSplitting: false },
  });
  const figure = drive(await world.visit(await publish(folder)));
  async function render(props) {
    await figure.page.evaluate((props) => window.render(props), props);
    await figure.settle();
  }
  return { ...figure, render };
}

const stateOf = (figure) =>
  figure.get((lab) => ({
    data: lab.data,
    options: lab.scene.options,
    weights: lab.result.weights,
    bias: lab.result.bias,
    step: lab.store.player.step,
    isReadonly: lab.store.isReadonly,
  }));

test("React's props give what the same attributes give, as they come, change and go", async () => {
  const link = await encodeLink(preset("and"));
  const renders = [
    [{ data, rate: 0.5, readonly: true }, `points="${points}" rate="0.5" readonly`],
    [{ data, rate: 2, readonly: false, step: 3 }, `points="${points}" rate="2" step="3"`],
    [{ preset: "or", "max-epochs": 2, standardize: true }, 'preset="or" max-epochs="2" standardize'],
    [{ preset: "or", bias: false }, 'preset="or" bias="false"'],
    [{ scene: link, order: "restart" }, `scene="${link}" order="restart"`],
    [{}, ""],
  ];
  const wanted = [];
  for (const [, attributes] of renders) wanted.push(await stateOf(await world.embed(attributes)));
  const app = await openApp();
  for (const [index, [props, attributes]] of renders.entries()) {
    await app.render(props);
    expect.soft(await stateOf(app), attributes).toEqual(wanted[index]);
    const output = await app.page.waitForSelector("output");
    await expect
      .poll(() => output.evaluate((node) => node.textContent), { timeout: 10_000 })
      .toBe((await app.result()).weights.join(", "));
  }

  const scene = await app.page.evaluateHandle(() => {
    const source = document.createElement("perceptron-lab");
    source.setAttribute("preset", "li-hang");
    return source.scene;
  });
  await app.page.evaluate((scene) => window.render({ scene }), scene);
  await app.settle();
  expect(await stateOf(app)).toMatchObject({ data, weights: [1, 1], bias: -3 });
  await app.render({});
  expect(await stateOf(app)).toEqual(wanted.at(-1));
});

test("a render with equal props keeps the reader's step, and the component's own state keeps the reader's point", async () => {
  const app = await openApp();
  await app.render({ data, rate: 0.5 });
  await app.press("Step back");
  await app.press("Step back");
  const stepped = await stateOf(app);
  expect(stepped.step).toBeLessThan(7);
  // Each call sends a new copy of `data`, as an object written inline is.
  await app.render({ data, rate: 0.5 });
  expect(await stateOf(app)).toEqual(stepped);

  await app.clickAt(2, 3);
  const shown = (await app.result()).weights.join(", ");
  await app.page.waitForFunction((text) => document.querySelector("output").textContent === text, {}, shown);
  expect((await app.data()).y).toHaveLength(4);
  // As from any script, this puts the points back.
  await app.render({ data, rate: 0.5 });
  expect(await app.data()).toEqual(data);
});
