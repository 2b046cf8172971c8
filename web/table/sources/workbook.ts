// Loaded only when a zip file is opened.
import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { LabError, quote } from "../../text/text.ts";
import { because } from "../reason.ts";
import { noTable } from "../words.ts";
import type { Cell } from "./grid.ts";
import type { Source } from "./halves.ts";
import { adviceOnZip } from "./kinds.ts";
import * as words from "./words.ts";

const mostUnpackedMegabytes = 50;

/** The workbook's XML in a zip without compression. Given large compressed parts, the library would start workers. */
function unpacked(zip: Uint8Array): ArrayBuffer {
  const paths: string[] = [];
  let bytes = 0;
  const isNeeded = (path: string) => /\.(xml|rels)$/.test(path);
  unzipSync(zip, {
    filter({ name, originalSize, size }) {
      paths.push(name);
      if (isNeeded(name)) bytes += Math.max(originalSize, size);
      return false;
    },
  });
  if (!paths.includes("xl/workbook.xml")) throw new LabError(adviceOnZip(paths));
  if (bytes > mostUnpackedMegabytes * 1e6) throw new LabError(words.largeWorkbook, mostUnpackedMegabytes);
  return zipSync(unzipSync(zip, { filter: ({ name }) => isNeeded(name) }), { level: 0 }).buffer;
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00.000Z|\.000Z/, "") ?? "";
  return typeof value === "number" ? value : String(value ?? "");
}

async function sheetsIn(blob: Blob) {
  const zip = new Uint8Array(await blob.arrayBuffer());
  try {
    return await readWorkbook(unpacked(zip));
  } catch (error) {
    throw error instanceof LabError ? error : new LabError(words.damagedZip);
  }
}

/** The first sheet that holds a table. Its rows keep the numbers that they have in the workbook. */
export async function readXlsx(blob: Blob): Promise<Source> {
  const sheets = (await sheetsIn(blob)).filter(({ data }) => data.length > 0);
  const isRow = (cells: unknown[]) => cells.filter((cell) => cell !== null).length > 1;
  const hasNumber = (cells: unknown[]) => cells.some((cell) => typeof cell === "number");
  const tables = sheets.filter(({ data }) => data.filter(isRow).length > 1);
  const chosen = tables.find(({ data }) => data.filter(hasNumber).length > 1) ?? tables[0] ?? sheets[0];
  if (!chosen) throw new LabError(noTable);
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ sheet }) => quote(sheet));
  const notes = others.length > 0 ? [because(words.oneSheet, quote(chosen.sheet), others.join(", "))] : [];
  const { data } = chosen;
  const margin = data[0].findIndex((_, column) => data.some((cells) => cells[column] !== null));
  const rows = data.map((cells) => cells.slice(margin).map(cellOf));
  if (rows[0].length === 1) return { labels: rows.flat().filter((cell) => cell !== ""), notes };
  return { grid: { rows, lines: rows.map((_, row) => row + 1) }, notes };
}
