import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { fail, root } from "./shell.mjs";

/** @typedef {{ name: string, command: string[], remedy?: string }} Check */

/** Runs checks side by side, one to a core, and fails at the end if any did. @param {Check[]} checks */
export async function runChecks(checks) {
  const waiting = [...checks];
  /** @type {string[]} */
  const failed = [];
  async function work() {
    for (let check = waiting.shift(); check; check = waiting.shift()) {
      const { name, command, remedy = "" } = check;
      const began = performance.now();
      try {
        await promisify(execFile)(command[0], command.slice(1), { cwd: root, maxBuffer: Infinity });
        console.error(`✓ ${name} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
      } catch (error) {
        const { stdout, stderr, message } = /** @type {Error & { stdout: string, stderr: string }} */ (error);
        console.error(`✗ ${name}\n${stdout + stderr || message}\n${remedy}`);
        failed.push(name);
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) fail(`These failed: ${failed.join(", ")}. See the output above.`);
}
