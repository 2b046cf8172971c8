import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { cache, root } from "../../scripts/lib/shell.mjs";

const isProjects = (folder: string) => folder.startsWith(cache) || folder.startsWith(root);

/** The environment of someone who has neither the checkout nor its toolchain on PATH. */
export const strangersEnvironment = {
  ...process.env,
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !isProjects(folder))
    .join(delimiter),
};

/** Runs a program and returns what it prints. A failure quotes that too, as compilers explain there. */
export async function execute(cwd: string, [program, ...args]: string[], env = process.env): Promise<string> {
  const finished = promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 });
  return (await finished.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`))))
    .stdout;
}

/** A new folder outside the checkout, with a copy of one of the projects here. It goes when the suite ends. */
export function folderOutside(project?: "app" | "cmake"): string {
  const folder = mkdtempSync(join(tmpdir(), "perceptron-consumer-"));
  if (project) cpSync(join(root, "tests/consumers", project), folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
