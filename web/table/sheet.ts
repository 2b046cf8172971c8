import { inSlices } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { checkSize, pieceLength } from "./lines.ts";
import { parseSheet, type Sheet } from "./parse.ts";
import { HalfError, singleColumn, withLabels } from "./sources/halves.ts";
import { notHalves } from "./sources/words.ts";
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

/** How zip (xlsx, ods), OLE (xls) and gzip files begin. */
const workbookSignature = /^(80,75,3,4|208,207,17,224|31,139,8)/;
const decodingShare = 0.1;

/** UTF-16 passes for other encodings, but with a NUL beside every digit. */
export const isGarbled = (text: string): boolean => /\0[^\0]\0[^\0]\0/.test(text.slice(0, 1000));

async function decode(blob: Blob, options: SheetOptions): Promise<string[]> {
  const { encoding = "utf-8", signal, onProgress } = options;
  checkSize(blob.size);
  const pieces: string[] = [];
  let decoder: TextDecoder | undefined;
  for (let start = 0; start < blob.size; start += pieceLength) {
    const end = start + pieceLength;
    const bytes = new Uint8Array(await blob.slice(start, end).arrayBuffer());
    signal?.throwIfAborted();
    if (start === 0 && workbookSignature.test(bytes.subarray(0, 4).join()))
      throw new LabError(words.workbook);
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

/** Reads one file, or two that hold features and labels, in either order. One of those alone is a `HalfError`. */
export async function readSheet(blobs: Blob | Blob[], options: SheetOptions = {}): Promise<Sheet> {
  const { header, signal, onProgress } = options;
  const texts = await Promise.all([blobs].flat().map((blob) => decode(blob, options)));
  const columns = texts.map(singleColumn);
  const labels = columns.find(Boolean);
  const pieces = texts.find((_, index) => !columns[index]);
  if (!pieces) throw new HalfError("labels");
  if (texts.length > (labels ? 2 : 1)) throw new LabError(notHalves);
  let parsed = 0;
  const work = parseSheet(
    pieces,
    header,
    (share) => {
      parsed = share;
    },
    options.decimalMark,
  );
  const onPause = () => onProgress?.(decodingShare + (1 - decodingShare) * parsed);
  const sheet = await inSlices(work, { signal, onPause });
  onProgress?.(1);
  return labels ? inSlices(withLabels(sheet, labels), { signal }) : sheet;
}
