// This guards the first installation, which comes before any npm package, so it uses Node alone.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { announce } from "./shell.mjs";

const self = `${process.pid}@${hostname()}`;
const codeOf = (/** @type {unknown} */ error) => /** @type {NodeJS.ErrnoException} */ (error).code;
const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);

/** Whether a holder's process is gone. One on another computer is taken to be alive. @param {string} holder */
function hasEnded(holder) {
  const [pid, host] = holder.split("@");
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** A folder can be renamed onto an empty one and not onto a full one, atomically. @param {string} folder */
function tryToTake(folder) {
  const claim = `${folder}.${self}`;
  mkdirSync(claim, { recursive: true });
  writeFileSync(join(claim, self), "");
  try {
    renameSync(claim, folder);
    return true;
  } catch (error) {
    rmSync(claim, { recursive: true });
    if (codeOf(error) === "ENOTEMPTY" || codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/**
 * Waits until no other process is writing `path`, and returns the function that lets the next one in.
 * The lock is a folder that holds one file, named for its holder.
 * @param {string} path
 */
export function lock(path) {
  const folder = `${path}.lock`;
  let awaited;
  while (!tryToTake(folder)) {
    for (const holder of readdirSync(folder)) {
      if (hasEnded(holder)) {
        rmSync(join(folder, holder), { force: true });
      } else if (holder !== awaited) {
        awaited = holder;
        announce(`Waiting for process ${holder} to finish installing. If it is gone, delete ${folder}.`);
      }
    }
    pause();
  }
  return () => rmSync(join(folder, self), { force: true });
}

/**
 * Runs `install` unless it has been done, in one process however many ask at once.
 * @param {string} path @param {() => boolean} isInstalled @param {() => void} install
 */
export function installOnce(path, isInstalled, install) {
  if (isInstalled()) return;
  const release = lock(path);
  try {
    if (!isInstalled()) install();
  } finally {
    release();
  }
}
