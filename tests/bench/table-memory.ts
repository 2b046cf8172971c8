// Prints the resident memory that readTable adds to a fresh process, for the text on stdin.
import { readFileSync } from "node:fs";
import { readTable } from "../../web/table/index.ts";

const text = readFileSync(0, "utf8");
const before = process.memoryUsage.rss();
readTable(text);
process.stdout.write(String(process.memoryUsage.rss() - before));
