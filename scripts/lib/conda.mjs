import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installOnce } from "./lock.mjs";
import { announce, cache, fail, findProgram, run } from "./shell.mjs";

export const findConda = () => findProgram("micromamba", "mamba", "conda");

const needConda = () =>
  findConda() ?? fail("This needs a conda client. Put micromamba, mamba or conda on PATH.");

/** @param {string} yaml */
const prefixOf = (yaml) => join(cache, `env-${createHash("sha256").update(yaml).digest("hex").slice(0, 10)}`);

/** @param {string} yaml */
export const hasEnvironment = (yaml) => existsSync(join(prefixOf(yaml), ".complete"));

/** Creates a conda environment once per content and returns its folder. @param {string} yaml */
export function condaEnvironment(yaml) {
  const prefix = prefixOf(yaml);
  const create = () => {
    const conda = needConda();
    announce(`Installing tools into ${prefix} (once; up to 3 GB)`);
    rmSync(prefix, { recursive: true, force: true });
    writeFileSync(`${prefix}.yml`, yaml);
    const remedy = "Check the network and the free disk space, then run the command again.";
    run(conda, ["env", "create", "--yes", "--prefix", prefix, "--file", `${prefix}.yml`], remedy);
    writeFileSync(join(prefix, ".complete"), "");
  };
  installOnce(prefix, () => hasEnvironment(yaml), create);
  return prefix;
}

/**
 * Whether the solver says that conda-forge has no such build for this platform. A network fault gives false.
 * @param {string} spec
 */
export function condaLacks(spec) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const args = ["create", "--dry-run", "--yes", "--prefix", join(cache, "dry-run"), ...channel, spec];
  const { status, stdout, stderr } = spawnSync(needConda(), args, { encoding: "utf8" });
  return status !== 0 && /PackagesNotFound|nothing provides|does not exist \(perhaps/.test(stdout + stderr);
}
