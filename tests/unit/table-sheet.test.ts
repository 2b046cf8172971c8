import { expect, test } from "vitest";
import { atOnce } from "../../web/engine/slices.ts";
import { chooseTable } from "../../web/table/choose.ts";
import { splitLines } from "../../web/table/lines.ts";
import { EncodingError, readSheet } from "../../web/table/sheet.ts";

const blobOf = (bytes: string) => new Blob([Buffer.from(bytes, "latin1")]);

test("a sheet has what a preview needs", async () => {
  const sheet = await readSheet(new Blob(["u,kind\n", "1.50, b\n2,a\n".repeat(4)]));
  expect(sheet.hasHeader).toBe(true);
  expect(sheet.columns.map(({ name, numeric }) => `${name} ${numeric}`)).toEqual(["u true", "kind false"]);
  expect(sheet.head).toHaveLength(5);
  expect(sheet.head[0]).toEqual(["1.50", "b"]);
  expect(atOnce(chooseTable(sheet))).toMatchObject({ classes: ["a", "b"], counts: [4, 4], features: [0] });
});

test.each([
  ["shift_jis", "1,\x94\x4c", "猫"],
  ["gbk", "1,\xc3\xa8x\xb9\xb7", "猫x狗"],
  ["windows-1252", "1,caf\xe9", "café"],
  ["utf-16le", "\xff\xfe1\0,\0a\0", "a"],
  ["utf-16le", "1\0,\0a\0", "a"],
])("%s is refused as UTF-8, and read when chosen", async (encoding, bytes, label) => {
  await expect(readSheet(blobOf(bytes))).rejects.toBeInstanceOf(EncodingError);
  expect((await readSheet(blobOf(bytes), { encoding })).head).toEqual([["1", label]]);
});

test("an old or damaged workbook is told what to do", async () => {
  await expect(readSheet(blobOf("\xd0\xcf\x11\xe0"))).rejects.toThrow(/paste its cells/);
  await expect(readSheet(blobOf("PK\x03\x04"))).rejects.toThrow(/cut off or damaged/);
});

test("a file over the size limit is refused unread", async () => {
  await expect(readSheet({ size: 251e6 } as Blob)).rejects.toThrow(/250 MB/);
});

test("a line end may straddle two pieces", () => {
  expect([...atOnce(splitLines(["a\r", "\nb\r", "c\r\r", "\nd"]))]).toEqual(["a", "b", "c", "d"]);
});

const large = new Blob(["1.5,猫猫猫\r\n2,犬犬犬\r\n".repeat(40_000)]);

test("characters may straddle two pieces, and progress only rises", async () => {
  const shares: number[] = [];
  const sheet = await readSheet(large, { onProgress: (share) => shares.push(share) });
  expect(atOnce(chooseTable(sheet)).counts).toEqual([40_000, 40_000]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test("reading can be stopped", async () => {
  const controller = new AbortController();
  const reading = readSheet(large, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(reading).rejects.toMatchObject({ name: "AbortError" });
});
