import { weigh } from "../../../scripts/lib/site.mjs";
import { type Findings, measure } from "../compare.ts";

export async function weight(): Promise<Findings> {
  return { measures: weigh().map(({ name, bytes }) => measure(name, bytes / 1000, "kB")) };
}
