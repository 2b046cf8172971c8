import { engine } from "../../../web/engine/module.ts";

/** A job that holds memory, if that much is left. Rows that are never written take only address space. */
export function takeRoom(rows: number) {
  const job = new engine.Job(rows, 1, 2, false);
  if (job.hasRoom()) return job;
  job.delete();
  return undefined;
}

export function heapBytes() {
  const job = new engine.Job(1, 1, 2, false);
  const bytes = job.rows().buffer.byteLength;
  job.delete();
  return bytes;
}
