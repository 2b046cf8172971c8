import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { root } from "../../scripts/lib/shell.mjs";

/** A temporary folder with copies of some of the project's files, and the given executable files. */
export function sandbox(copies: string[], files: Record<string, string>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "perceptron-scripts-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of copies) cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}
