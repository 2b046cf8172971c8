import { inSlices } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { checkSize, pieceLength } from "./lines.ts";
import type { Sheet } from "./parse.ts";
import { HalfError, type Source } from "./sources/halves.ts";
import { sheetOf, sourceOf } from "./sources/index.ts";
import { refuseOtherKinds, signatureLength } from "./sources/kinds.ts";
import * as words from "./words.ts";

export { isSceneFile } from "./sources/scene-file.ts";
export { HalfError, type Sheet };

export interface SheetOptions {
  /** A label that `TextDecoder` knows. The default is UTF-8. */
  encoding?: string;
  /** Whether the first row names the columns. The default is a guess. */
  header?: boolean;
  /** Settles what 45.000 and 45,000 mean. By default, the other cells do. */
  decimalMark?: "." | ",";
  signal?: AbortSignal;
  /** Told the share of the work done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The bytes are not text in the encoding asked for. */
export class EncodingError extends LabError {
  constructor(encoding: string) {
    super(words.badEncoding, encoding.toUpperCase());
  }
}

const decodingShare = 0.1;

/** UTF-16 passes for other encodings, but with a NUL beside every digit. */
export const isGarbled = (text: string): boolean => /\0[^\0]\0[^\0]\0/.test(text.slice(0, 1000));

async function decode(blob: Blob, options: SheetOptions): Promise<string[]> {
  const { encoding = "utf-8", signal, onProgress } = options;
  const pieces: string[] = [];
  let decoder: TextDecoder | undefined;
  for (let start = 0; start < blob.size; start += pieceLength) {
    const end = start + pieceLength;
    const bytes = new Uint8Array(await blob.slice(start, end).arrayBuffer());
    signal?.throwIfAborted();
    try {
      decoder ??= new TextDecoder(encoding, { fatal: true });
      pieces.push(decoder.decode(bytes, { stream: end < blob.size }));
    } catch {
      throw new EncodingError(encoding);
    }
    if (isGarbled(pieces[0])) throw new EncodingError(encoding);
    onProgress?.((decodingShare * start) / blob.size);
  }
  return pieces;
}

async function readSource(blob: Blob, options: SheetOptions): Promise<Source> {
  checkSize(blob.size);
  const start = String.fromCharCode(...new Uint8Array(await blob.slice(0, signatureLength).arrayBuffer()));
  if (start.startsWith("PK\x03\x04")) return (await import("./sources/workbook.ts")).readXlsx(blob);
  refuseOtherKinds(start);
  return inSlices(sourceOf(await decode(blob, options)), { signal: options.signal });
}

/** Whether every column is of fractions that seldom repeat, so that none can be the label. */
const holdsMeasurementsOnly = ({ columns, lines }: Sheet): boolean =>
  columns.every(
    ({ numeric, isWhole, spellings, fullAt }) =>
      numeric && !isWhole && (fullAt > 0 || spellings.length - 1 > Math.max(2, lines.length / 10)),
  );

/** Reads one file, or two that hold features and labels, in either order. One of those alone is a `HalfError`. */
export async function readSheet(blobs: Blob | Blob[], options: SheetOptions = {}): Promise<Sheet> {
  const { header, signal, onProgress } = options;
  const sources: Source[] = [];
  for (const blob of [blobs].flat()) sources.push(await readSource(blob, options));
  let parsed = 0;
  const work = sheetOf(
    sources,
    header,
    (share) => {
      parsed = share;
    },
    options.decimalMark,
  );
  const onPause = () => onProgress?.(decodingShare + (1 - decodingShare) * parsed);
  const sheet = await inSlices(work, { signal, onPause });
  if (holdsMeasurementsOnly(sheet)) throw new HalfError("features");
  onProgress?.(1);
  return sheet;
}
