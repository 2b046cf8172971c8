// Names a file that is no table by its first bytes, with advice that fits it.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are made of such bytes.
import { filled, LabError, type Text } from "../../text/text.ts";
import * as words from "./words.ts";

const savedByNumpy = filled(words.binaryData, "NumPy", 'numpy.savetxt("data.csv", data, delimiter=",")');

/** Bytes as one character each. Where UTF-8 was tried on them, a high byte has become U+FFFD. */
const signatures: [RegExp, Text][] = [
  [/^.PNG\r\n/, filled(words.picture, "PNG")],
  [/^\xff\xd8\xff|^.{6}(JFIF|Exif)\0/s, filled(words.picture, "JPEG")],
  [/^GIF8[79]a/, filled(words.picture, "GIF")],
  [/^RIFF.{4}WEBP/s, filled(words.picture, "WebP")],
  [/^BM.{4}\0{4}/s, filled(words.picture, "BMP")],
  [/^(II\*\0|MM\0\*)/, filled(words.picture, "TIFF")],
  [/^\0.{3}ftyp(hei|mif|avif)/s, filled(words.picture, "HEIF")],
  [/^(<\?xml[^>]*>\s*)?<svg\b/, filled(words.picture, "SVG")],
  [/^\0.{3}ftyp|^RIFF.{4}(WAVE|AVI )|^OggS\0|^ID3.\0/s, words.media],
  [/^%PDF-\d/, filled(words.document, "PDF")],
  [/^\{\\rtf/, filled(words.document, "RTF")],
  [/^\s*<(!doctype html|html)\b/i, filled(words.document, "HTML")],
  [/^\{\s*"cells": ?\[\s*\{\s*"(cell_type|attachments)"/, filled(words.document, "Jupyter")],
  [/^\xd0\xcf\x11\xe0/, words.oldWorkbook],
  [/^PK\x03\x04/, words.xlsxAsText],
  [/^\x1f[\x8b\ufffd]\x08/, filled(words.archive, "gzip")],
  [/^7z\xbc\xaf/, filled(words.archive, "7z")],
  [/^Rar!\x1a/, filled(words.archive, "RAR")],
  [/^BZh\d1AY/, filled(words.archive, "bzip2")],
  [/^\xfd7zXZ/, filled(words.archive, "xz")],
  [/^.{257}ustar(\0| {2}\0)/s, filled(words.archive, "tar")],
  [/^.NUMPY[\x01-\x03]/, savedByNumpy],
  [/^MATLAB \d\.\d MAT-file/, filled(words.binaryData, "MATLAB", 'writematrix(data, "data.csv")')],
  [/^\x80[\x02-\x05]/, filled(words.binaryData, "pickle", "pandas.DataFrame.to_csv")],
  [/^PAR1\x15/, filled(words.binaryData, "Parquet", "pandas.DataFrame.to_csv")],
  [/^.HDF\r\n/, filled(words.binaryData, "HDF5", "pandas.DataFrame.to_csv")],
  [/^SQLite format 3\0/, filled(words.binaryData, "SQLite", "sqlite3 -csv")],
  // No encoding of text has three NULs in a row, except UTF-32, which browsers cannot read.
  [/^.{0,64}\0{3}[^\0]/s, words.binary],
];

export const signatureLength = 512;

export function refuseOtherKinds(start: string): void {
  const head = start.slice(0, signatureLength);
  const advice = signatures.find(([signature]) => signature.test(head))?.[1];
  if (advice) throw new LabError(advice);
}

/** The advice for a zip file that is no .xlsx workbook, by the paths in it. */
export function adviceOnZip(paths: string[]): Text {
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  if (has(/^word\//)) return filled(words.document, "Word");
  if (has(/^ppt\//)) return filled(words.document, "PowerPoint");
  if (has(/^content\.xml$/)) return words.oldWorkbook;
  if (has(/^(xl|Index)\//)) return words.xlsxAsText;
  if (has(/\.npy$/)) return savedByNumpy;
  return filled(words.archive, "zip");
}
