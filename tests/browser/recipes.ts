import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { serve } from "../../scripts/lib/serve.mjs";
import { site } from "../../scripts/lib/site.mjs";

/** The code blocks under a heading of docs/hosts.md, so that a test builds what a reader would paste. */
export function recipe(heading) {
  const section = readFileSync("docs/hosts.md", "utf8").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
}

export const scriptFile = () => readFileSync(join(site, "perceptron-lab.js"));

/** The start of a page that asks for nothing, not even an icon. */
export const bareHead = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

/** A folder of these files, which goes when the test ends. */
export function project(files) {
  const folder = mkdtempSync(join(tmpdir(), "perceptron-host-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Serves a folder until the test ends, and gives its address. */
export async function publish(folder) {
  const server = await serve(folder);
  onTestFinished(server.close);
  return server.url;
}
