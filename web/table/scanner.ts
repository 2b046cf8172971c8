import { scannerModule } from "#scanner";
import { fromBase64 } from "../text/bytes.ts";
import type { Column } from "./column.ts";
import type { Layout } from "./layout.ts";
import type { Block, Lines } from "./lines.ts";

/** cpp/wasm/scanner_exports.cpp. Addresses count bytes in `memory`. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  create(columns: number, delimiter: number, decimalMark: number): void;
  reserve(bytes: number): number;
  begin(bytes: number): void;
  stopCodingNumbers(column: number): void;
  scan(line: number): number;
  answer(value: number, code: number, isLasting: boolean): void;
  values(column: number): number;
  codes(column: number, rows: number): number;
}

/** Reads the plain lines from `line` on into the columns from `row` on, and returns how many; perhaps none. */
export type Scan = (line: number, row: number) => number;

/** Below this many cells, starting the module takes longer than it saves. */
const fewCells = 5000;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Null once compiling has been refused. */
let compiled: WebAssembly.Module | null | undefined;

/** Chrome before 115 refuses to compile this much synchronously, and a Content Security Policy may too. */
function compile(): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(fromBase64(scannerModule));
  } catch {
    return null;
  }
}

/**
 * The fast way through a table, in C++, where there is one. It leaves the columns as `Column.set` would,
 * since it calls that for every cell that is neither a plain number nor a spelling met before.
 */
export function openScanner(
  lines: Lines,
  { delimiter, numbers }: Layout,
  columns: Column[],
): Scan | undefined {
  if (!delimiter || delimiter > "\x7f" || lines.length * columns.length < fewCells) return;
  if (compiled === undefined) compiled = compile();
  if (!compiled) return;

  let block: Block | undefined;
  let textAddress = 0;
  let isAscii = true;
  let isEncodable = true;
  let firstRow = 0;

  function ask(index: number, rowInScan: number, address: number, bytes: number): void {
    const start = address - textAddress;
    const cell =
      block && isAscii
        ? block.text.slice(start, start + bytes)
        : decoder.decode(new Uint8Array(wasm.memory.buffer, address, bytes));
    const column = columns[index];
    const row = firstRow + rowInScan;
    const isLasting = column.set(row, cell, numbers);
    if (column.fullAt) wasm.stopCodingNumbers(index);
    wasm.answer(column.values[row], column.codes[row], isLasting);
  }

  const wasm = new WebAssembly.Instance(compiled, {
    // Views of the memory are made afresh each time, so its growth needs no handling.
    env: { ask, emscripten_notify_memory_growth() {} },
    // Called only when memory runs out. The module then traps, which throws.
    wasi_snapshot_preview1: { proc_exit() {} },
  }).exports as unknown as Exports;
  wasm._initialize();
  wasm.create(columns.length, delimiter.charCodeAt(0), numbers.decimalMark.charCodeAt(0));

  function load({ text }: Block): void {
    const room = text.length * 3;
    textAddress = wasm.reserve(room);
    const { written } = encoder.encodeInto(text, new Uint8Array(wasm.memory.buffer, textAddress, room));
    wasm.begin(written);
    isAscii = written === text.length;
    // UTF-8 cannot hold half of a surrogate pair.
    isEncodable = isAscii || !/\p{Surrogate}/u.test(text);
  }

  return (line, row) => {
    const wanted = lines.blockOf(line);
    if (wanted !== block) load(wanted);
    block = wanted;
    if (!isEncodable) return 0;
    firstRow = row;
    for (const [index, { fullAt }] of columns.entries()) if (fullAt) wasm.stopCodingNumbers(index);
    const count = wasm.scan(line - block.firstLine);
    if (count === 0) return 0;
    const { buffer } = wasm.memory;
    for (const [index, { values, codes }] of columns.entries()) {
      values.set(new Float64Array(buffer, wasm.values(index), count), row);
      const codesAddress = wasm.codes(index, count);
      if (codesAddress) codes.set(new Uint16Array(buffer, codesAddress, count), row);
    }
    return count;
  };
}
