// The three ways into the engine: native C++, and the JavaScript API in Node and in Chromium.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchBrowser } from "../../scripts/lib/browsers.mjs";
import { callDriver } from "../cpp/driver.mjs";
import type { Flat } from "./data.ts";
import { flatWeights, type Job, runJob, seeks } from "./tasks.ts";
import { method, type Timed } from "./timing.ts";

export type Doors = { native?: Timed; Node: Timed; Chromium: Timed };

function runNative({ task, options }: Job, data: Flat, estimate: number): Timed | undefined {
  if (task !== "train" && task !== "verdict" && task !== "predict" && task !== "seek") return undefined;
  const repeats =
    task === "seek" ? 1 : Math.ceil(Math.max(method.leastBatches, method.totalMilliseconds / estimate));
  const result = callDriver(task, data, { ...options, repeats, seeks });
  const size = result.weights?.length / result.bias?.length;
  const byClass = () =>
    result.bias.map((_: number, output: number) => result.weights.slice(output * size, (output + 1) * size));
  const answers = {
    train: () => flatWeights({ weights: byClass(), bias: result.bias }),
    verdict: () => [Number(result.separable ?? Number.NaN)],
    predict: () => [result.positives],
    seek: () => [result.updates, result.historyBytes],
  };
  return { milliseconds: result.milliseconds, answer: answers[task]() };
}

export async function openDoors() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("tasks.ts", import.meta.url))],
    bundle: true,
    globalName: "bench",
    write: false,
  });
  const browser = await launchBrowser();

  async function runInChromium(job: Job): Promise<Timed> {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const timed = await page.evaluate(`bench.runJob(${JSON.stringify(job)})`);
    await page.close();
    return timed as Timed;
  }

  return {
    version: await browser.version(),
    close: () => browser.close(),
    async run(job: Job, data: Flat): Promise<Doors> {
      const Node = await runJob(job, data);
      return { native: runNative(job, data, Node.milliseconds), Node, Chromium: await runInChromium(job) };
    },
  };
}
