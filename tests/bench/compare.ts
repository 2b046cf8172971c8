import { type Options, train } from "../../web/engine/index.ts";
import { type Flat, makeData } from "./data.ts";
import type { Doors, openDoors } from "./doors.ts";
import type { openPeers, Peers } from "./peers.ts";
import type { Job } from "./tasks.ts";

export interface Bench {
  seed: number;
  doors: Awaited<ReturnType<typeof openDoors>>;
  peers: Awaited<ReturnType<typeof openPeers>>;
}

export interface Comparison {
  name: string;
  doors: Doors;
  peers: Peers;
  /** The rival's time ÷ Node's, and the least that it should be. */
  ratio: number;
  target: number;
}

/** A figure that has no peer. */
export interface Measure {
  name: string;
  value: number;
  unit: string;
  target?: string | number;
  met?: boolean;
}

export interface Findings {
  comparisons?: Comparison[];
  measures?: Measure[];
  warnings?: string[];
}

export function checkAgreement(name: string, answer: number[], wanted: number[] = [], tolerance = 0): void {
  const allowed = tolerance * wanted.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (answer.length === wanted.length && answer.every((value, at) => Math.abs(value - wanted[at]) <= allowed))
    return;
  throw new Error(`${name} disagrees: ${answer.slice(0, 4)} against ${wanted.slice(0, 4)}`);
}

/** A run may converge before its limit, and no peer is to be given more epochs than it took. */
async function epochsTaken(data: Flat, options: Options = {}): Promise<Options> {
  return options.maxEpochs ? { ...options, maxEpochs: (await train(data, options)).epochs } : options;
}

/** Times a job through each door and in each peer, and throws unless all computed the same. */
export async function compare(
  bench: Bench,
  name: string,
  given: Job,
  target: number,
  rival?: string,
): Promise<Comparison> {
  console.error(`  ${name}`);
  const data = makeData(given.source);
  const job = { ...given, options: await epochsTaken(data, given.options) };
  const doors = await bench.doors.run(job, data);
  const peers = await bench.peers.run(job, data);
  for (const [tool, timed] of Object.entries({ ...doors, ...peers })) {
    if (timed?.answer)
      checkAgreement(`On ${name}, ${tool}`, timed.answer, doors.Node.answer, tool in doors ? 0 : 1e-6);
  }
  const rivals = rival ? [peers[rival]] : Object.values(peers);
  const ratio = Math.min(...rivals.map(({ milliseconds }) => milliseconds)) / doors.Node.milliseconds;
  const epochs = job.task.startsWith("train") && job.options.maxEpochs;
  return {
    name: epochs ? `${name}, ${epochs.toLocaleString("en")} epochs` : name,
    doors,
    peers,
    ratio,
    target,
  };
}

/** What every feature but the five workloads aims at: this many times the fastest peer's speed. */
export const featureTarget = 2;

export const atMost = (name: string, value: number, unit: string, most: number): Measure => ({
  name,
  value,
  unit,
  target: `at most ${most.toLocaleString("en")}`,
  met: value <= most,
});

export const atLeast = (name: string, value: number, unit: string, least: number): Measure => ({
  name,
  value,
  unit,
  target: `at least ${least.toLocaleString("en")}`,
  met: value >= least,
});
