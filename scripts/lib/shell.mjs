import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** One cache per user, shared by every clone. */
export const cache =
  process.env.PERCEPTRON_LAB_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "perceptron-lab");

/** Progress goes to stderr, because `npm pack --json` owns stdout. @param {string} text */
export function announce(text) {
  console.error(`\n▸ ${text}`);
}

/** @param {string} remedy @returns {never} */
export function fail(remedy) {
  console.error(`\n✗ ${remedy}`);
  process.exit(1);
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => (name.includes("/") ? [name] : folders.map((folder) => join(folder, name))))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** @param {string} folder */
export function prependPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} program @param {string[]} args @param {string} [remedy] */
export function run(program, args, remedy = "See the output above.") {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (error) fail(`Could not start ${program}. Install it, or put micromamba on PATH to have it installed.`);
  if (status !== 0) fail(`${program} ${args.slice(0, 3).join(" ")} failed. ${remedy}`);
}

/** What a program prints, or "" if it cannot run. @param {string} program @param {string[]} args */
export function output(program, args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout ?? "";
}
