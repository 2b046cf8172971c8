// The other tools: two in this process, and those of peers.py in a Python that stays open.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import { PerceptronModel } from "simple-statistics";
import { type Options, train } from "../../web/engine/index.ts";
import { type Flat, nestedRows, tableText } from "./data.ts";
import { chooseLoop, predictLoop } from "./loops.ts";
import { countPositives, flatWeights, type Job } from "./tasks.ts";
import { bestTime, method, type Timed } from "./timing.ts";

export type Peers = Record<string, Timed>;

function timeSimpleStatistics(data: Flat, { maxEpochs = 0 }: Options) {
  const rows = nestedRows(data);
  const learn = () => {
    const model = new PerceptronModel();
    for (let epoch = 0; epoch < maxEpochs; epoch++) {
      for (let row = 0; row < rows.length; row++) model.train(rows[row], data.y[row]);
    }
    return model;
  };
  return bestTime(learn, ({ weights, bias }) => [...weights, bias]);
}

async function runInNode({ task, options = {}, style }: Job, data: Flat): Promise<Peers> {
  if (task === "verdict") return {};
  if (task === "read") {
    const text = tableText(data, style);
    const parse = () => Papa.parse(text, { dynamicTyping: true });
    return { "Papa Parse": await bestTime(parse, ({ data: lines }) => [lines.length - 1]) };
  }
  if (task === "predict") {
    const weights = Float64Array.from(flatWeights(await train(data, options)));
    return { "typed arrays": await bestTime(() => predictLoop(data, weights), countPositives) };
  }
  const { rule, order, kernel } = options;
  const drawsItsOwn = order === "shuffle" || order === "random";
  const loop = await bestTime(chooseLoop(data, options), (weights) =>
    drawsItsOwn ? undefined : [...weights],
  );
  const isPlain = !rule && !order && !kernel && new Set(data.y).size === 2;
  return {
    "typed arrays": loop,
    ...(isPlain && { "simple-statistics": await timeSimpleStatistics(data, options) }),
  };
}

export async function openPeers(python: string) {
  const script = fileURLToPath(new URL("peers.py", import.meta.url));
  const child = spawn(python, [script, JSON.stringify(method)], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextReply() {
    const { done, value } = await lines.next();
    if (done) throw new Error("peers.py ended early. See its output above.");
    return JSON.parse(value);
  }
  const folder = mkdtempSync(join(tmpdir(), "perceptron-peers-"));

  return {
    versions: (await nextReply()) as string,
    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
    async run(job: Job, data: Flat): Promise<Peers> {
      writeFileSync(join(folder, "x"), job.task === "read" ? tableText(data, job.style) : data.x);
      writeFileSync(join(folder, "y"), data.y);
      child.stdin.write(`${JSON.stringify({ task: job.task, options: job.options ?? {}, folder })}\n`);
      return { ...(await nextReply()), ...(await runInNode(job, data)) };
    },
  };
}
