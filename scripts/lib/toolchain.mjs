import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment, condaLacks, findConda, hasEnvironment } from "./conda.mjs";
import { installOnce } from "./lock.mjs";
import { announce, cache, fail, findProgram, output, prependPath, root, run } from "./shell.mjs";

const pinned = readFileSync(join(root, "environment.yml"), "utf8");
const emscriptenPin = /^ {2}- emscripten=(.*)\n/m;
const emscriptenVersion = pinned.match(emscriptenPin)?.[1] ?? "";
// clang-tidy needs the compiler's own headers, which otherwise come along with Emscripten.
const withoutEmscripten = pinned.replace(emscriptenPin, "  - clang=19.1\n");

const emsdk = join(cache, "emsdk");
const hasEmsdk = () => existsSync(join(emsdk, ".emscripten"));

function hasOwnEmscripten() {
  // One of these scripts that is started by another finds the cache's Emscripten on PATH.
  if (findProgram("emcc")?.startsWith(cache)) return false;
  const version = output("emcc", ["--version"]).match(/\d+\.\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(emscriptenVersion, "en", { numeric: true }) >= 0;
}

/** Asks conda only until one route has been installed, so that later runs need no network. */
function condaHasEmscripten() {
  if (hasEnvironment(pinned)) return true;
  if (hasEnvironment(withoutEmscripten) && hasEmsdk()) return false;
  if (!condaLacks(`emscripten=${emscriptenVersion}`)) return true;
  announce(`conda-forge has no Emscripten ${emscriptenVersion} for this platform, so it comes from emsdk`);
  return false;
}

function useEmsdk() {
  const remedy = "emsdk needs git, Python 3.10 or later and the network. Or install Emscripten yourself.";
  installOnce(emsdk, hasEmsdk, () => {
    announce(`Installing emsdk into ${emsdk}`);
    const repository = "https://github.com/emscripten-core/emsdk";
    if (!existsSync(emsdk)) run("git", ["clone", "--depth=1", repository, emsdk], remedy);
    for (const verb of ["install", "activate"]) run(join(emsdk, "emsdk"), [verb, emscriptenVersion], remedy);
  });
  prependPath(join(emsdk, "upstream", "emscripten"));
}

function hasPackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  return installed !== undefined && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs;
}

function usePackages() {
  installOnce(join(root, "build/npm"), hasPackages, () => {
    announce("Installing npm packages");
    const args = ["ci", "--include=dev", "--ignore-scripts", "--dry-run=false", "--loglevel=error"];
    run("npm", args, "Check the network, then run the command again.");
  });
  prependPath(join(root, "node_modules/.bin"));
}

/**
 * Installs whatever is missing and puts it on PATH. Returns the conda prefix, if one is in use.
 * Emscripten is the person's own, or else conda's, or else emsdk's.
 */
export function useToolchain() {
  if (process.platform === "win32") fail("On Windows, run this inside WSL.");
  const isOwn = hasOwnEmscripten();
  const conda = findConda();
  const isFromConda = !isOwn && conda && condaHasEmscripten();
  const prefix = conda && condaEnvironment(isFromConda ? pinned : withoutEmscripten);
  if (prefix) prependPath(join(prefix, "bin"));
  if (!isOwn && !isFromConda) useEmsdk();
  usePackages();
  return prefix;
}
