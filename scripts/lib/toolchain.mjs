import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, cache, fail, findProgram, output, prependPath, root, run } from "./shell.mjs";

const pinned = readFileSync(join(root, "environment.yml"), "utf8");
const emscriptenPin = /^ {2}- emscripten=(.*)\n/m;
const emscriptenVersion = pinned.match(emscriptenPin)?.[1] ?? "";
const findConda = () => findProgram("micromamba", "mamba", "conda");

/** Creates a conda environment once per content and returns its folder. @param {string} yaml */
export function condaEnvironment(yaml) {
  const prefix = join(cache, `env-${createHash("sha256").update(yaml).digest("hex").slice(0, 10)}`);
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return prefix;
  const conda = findConda() ?? fail("This needs a conda client. Put micromamba, mamba or conda on PATH.");
  announce(`Installing tools into ${prefix} (once; up to 3 GB)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  writeFileSync(`${prefix}.yml`, yaml);
  const remedy = "Check the network and the free disk space, then run the command again.";
  run(conda, ["env", "create", "--yes", "--prefix", prefix, "--file", `${prefix}.yml`], remedy);
  writeFileSync(complete, "");
  return prefix;
}

function hasOwnEmscripten() {
  const version = output("emcc", ["--version"]).match(/\d+\.\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(emscriptenVersion, "en", { numeric: true }) >= 0;
}

function useEmsdk() {
  const emsdk = join(cache, "emsdk");
  const remedy = "Put micromamba on PATH, or install Emscripten yourself, then run the command again.";
  if (!existsSync(join(emsdk, ".emscripten"))) {
    announce(`Installing emsdk into ${emsdk}`);
    const repository = "https://github.com/emscripten-core/emsdk";
    if (!existsSync(emsdk)) run("git", ["clone", "--depth=1", repository, emsdk], remedy);
    for (const verb of ["install", "activate"]) run(join(emsdk, "emsdk"), [verb, emscriptenVersion], remedy);
  }
  prependPath(join(emsdk, "upstream", "emscripten"));
}

function installPackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  announce("Installing npm packages");
  const args = ["ci", "--include=dev", "--ignore-scripts", "--dry-run=false", "--loglevel=error"];
  run("npm", args, "Check the network, then run the command again.");
}

/** Installs whatever is missing and puts it on PATH. Returns the conda prefix, if one is in use. */
export function useToolchain() {
  if (process.platform === "win32") fail("On Windows, run this inside WSL.");
  const ownEmscripten = hasOwnEmscripten();
  let prefix;
  if (findConda()) {
    // clang-tidy needs the compiler's own headers, which otherwise come along with Emscripten.
    prefix = condaEnvironment(ownEmscripten ? pinned.replace(emscriptenPin, "  - clang=19.1\n") : pinned);
    prependPath(join(prefix, "bin"));
  } else if (!ownEmscripten) {
    useEmsdk();
  }
  installPackages();
  prependPath(join(root, "node_modules/.bin"));
  return prefix;
}
