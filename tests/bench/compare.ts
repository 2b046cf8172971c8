import { type Options, train } from "../../web/engine/index.ts";
import { type Flat, makeData } from "./data.ts";
import type { Doors, openDoors } from "./doors.ts";
import type { openPeers, Peers } from "./peers.ts";
import type { Job } from "./tasks.ts";

export interface Bench {
  seed: number;
  sonarFile: string;
  doors: Awaited<ReturnType<typeof openDoors>>;
  peers: Awaited<ReturnType<typeof openPeers>>;
}

export interface Comparison {
  name: string;
  doors: Doors;
  peers: Peers;
  /** The fastest peer's time ÷ Node's. */
  ratio: number;
}

/** A figure that has no peer. */
export interface Measure {
  name: string;
  value: number;
  unit: string;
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
export async function compare(bench: Bench, name: string, given: Job): Promise<Comparison> {
  console.error(`  ${name}`);
  const data = makeData(given.source);
  const job = { ...given, options: await epochsTaken(data, given.options) };
  const doors = await bench.doors.run(job, data);
  const peers = await bench.peers.run(job, data);
  for (const [tool, timed] of Object.entries({ ...doors, ...peers })) {
    if (timed?.answer)
      checkAgreement(`On ${name}, ${tool}`, timed.answer, doors.Node.answer, tool in doors ? 0 : 1e-6);
  }
  const ratio =
    Math.min(...Object.values(peers).map(({ milliseconds }) => milliseconds)) / doors.Node.milliseconds;
  const epochs = job.task.startsWith("train") && job.options.maxEpochs;
  return {
    name: epochs ? `${name}, ${epochs.toLocaleString("en")} epochs` : name,
    doors,
    peers,
    ratio,
  };
}

export const measure = (name: string, value: number, unit: string): Measure => ({ name, value, unit });
