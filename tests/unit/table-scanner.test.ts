import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { atOnce } from "../../web/engine/slices.ts";
import { Column } from "../../web/table/column.ts";
import { readTable } from "../../web/table/index.ts";
import { parseSheet } from "../../web/table/parse.ts";
import { openScanner } from "../../web/table/scanner.ts";
import { seeded, times } from "./helpers/random.ts";

vi.mock("../../web/table/scanner.ts", { spy: true });
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const oddCells = [
  ...[
    "",
    " ",
    "NA",
    "?",
    "nan",
    "inf",
    "Infinity",
    "1e999",
    "1e-999",
    "4.9e-324",
    "-0",
    "+1",
    ".5",
    "5.",
    "1e",
  ],
  ...[
    "0x1f",
    "1,234",
    "1.234",
    "1,5e3",
    ",5",
    "1 000",
    " 7",
    "7 ",
    "$5",
    "5%",
    "−3",
    "１２",
    "007",
    "-",
    "--1",
  ],
  ...[
    "9007199254740993",
    "0.1000000000000000055511151231257827",
    "true",
    "3 kg",
    "# c",
    "#N/A",
    "// c",
    "% c",
  ],
  ...[
    '"',
    '""',
    '"a""b"',
    ' "a"',
    '"a" ',
    'a"b',
    '"1"2',
    '"a\nb"',
    '"a,b;c d"',
    '"2.5"',
    "'=1",
    "\0",
    "\t",
    "\v",
  ],
  ...["猫", "a\u3000b", "\u00a0", "\ufeffa", "😀", "Total", "a long spelling", "a long spelling too"],
];
const oddLines = ["", " ", "---", ",,,", '""', "# 1,2,3", "```", "1", "\u3000", "\ud800"];

const tables = fc.record({
  seed: fc.nat(),
  kinds: fc.array(fc.constantFrom("decimal", "double", "small", "count", "word", "name"), { maxLength: 4 }),
  delimiter: fc.constantFrom(",", ", ", ";", "\t", " ", "  ", "|"),
  newline: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
  mark: fc.constantFrom(".", ","),
  quoted: fc.constantFrom(0, 0, 0.1, 1),
  odd: fc.constantFrom(0, 0.002, 0.05),
  pieceLength: fc.constantFrom(997, 2 ** 18),
});

function write({ seed, kinds, delimiter, newline, mark, quoted, odd }) {
  const random = seeded(seed);
  const any = (list) => list[Math.floor(random() * list.length)];
  const makers = {
    decimal: () => (random() * 20 - 10).toFixed(3).replace(".", mark),
    double: () => String((random() - 0.5) * 10 ** (random() * 60 - 30)).replace(".", mark),
    small: () => String(Math.floor(random() * 256)),
    count: (row) => String(row),
    word: () => any(["yes", "no", "Iris-setosa", "ねこ"]),
    name: (row) => `name${row % 900}`,
  };
  const columns = ["decimal", ...kinds, "word"];
  function cell(kind, row) {
    if (random() < odd) return any(oddCells);
    const text = makers[kind](row);
    return random() < quoted || text.includes(delimiter.trim() || " ") ? `"${text}"` : text;
  }
  function line(row) {
    if (random() < odd) return any(oddLines.slice(0, seed % 8 ? -1 : undefined));
    const cells = columns.map((kind) => cell(kind, row));
    if (random() < odd) cells.push(any(["", "1"]));
    return cells.join(delimiter);
  }
  return [columns.join(delimiter), ...times(2600, line)].join(newline);
}

test("the scanner leaves a sheet exactly as TypeScript alone does", () => {
  const sameSheet = fc.property(tables, (table) => {
    const text = write(table);
    const { pieceLength } = table;
    const pieces = times(Math.ceil(text.length / pieceLength), (at) =>
      text.slice(at * pieceLength, (at + 1) * pieceLength),
    );
    const bytesOf = (array) => Buffer.from(array.buffer).toString("base64");
    function read() {
      const { columns, lines, ...rest } = atOnce(parseSheet(pieces));
      const cells = columns.map(({ values, codes, ...counts }) => ({
        ...counts,
        // NaN has many bit patterns.
        values: bytesOf(values.map((value) => (Number.isNaN(value) ? Infinity : value))),
        codes: bytesOf(codes),
      }));
      return { ...rest, cells, lines: bytesOf(lines) };
    }
    const fast = read();
    expect(openScanner).toHaveLastReturnedWith(expect.any(Function));
    vi.mocked(openScanner).mockReturnValueOnce(undefined);
    expect(fast).toEqual(read());
  });
  fc.assert(sameSheet, { seed: 1, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true });
}, 120_000);

test.each([
  ["commas", (row) => `${row}.5,-${row}e-3,yes\n`],
  ["quotes and CR LF", (row) => `"${row}.5","${row % 7}","a, b"\r\n`],
  ["decimal commas", (row) => `${row},5;0,${row};猫\n`],
  ["aligned columns", (row) => `  ${row}.5   ${row % 7}  no\n`],
])("with %s, few cells are left to TypeScript", (_, line) => {
  const set = vi.spyOn(Column.prototype, "set");
  expect(atOnce(parseSheet([times(10_000, line).join("")])).lines).toHaveLength(10_000);
  expect(set.mock.calls.length).toBeLessThan(1000);
});

test("where WebAssembly is refused, the table reads all the same", async () => {
  const text = times(4000, (row) => `${row / 8},${row % 2}`).join("\n");
  const wanted = readTable(text);
  const Module = vi.fn(
    class {
      constructor() {
        throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
      }
    },
  );
  vi.resetModules();
  vi.doUnmock("../../web/table/scanner.ts");
  const fresh = await import("../../web/table/index.ts");
  vi.stubGlobal("WebAssembly", { Module });
  expect(fresh.readTable(text)).toEqual(wanted);
  expect(Module).toHaveBeenCalledOnce();
});
