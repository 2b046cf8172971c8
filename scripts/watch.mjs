// npm run watch: serves the site, and builds it again whenever a source changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { announce, root } from "./lib/shell.mjs";
import { useToolchain } from "./lib/toolchain.mjs";

useToolchain();
// These import npm packages, which may have been installed only just now.
const { watch } = await import("chokidar");
const { serve } = await import("./lib/serve.mjs");
const { site } = await import("./lib/site.mjs");

const { url } = await serve(site, Number(process.env.PORT ?? 8080));
const watcher = watch(["web", "cpp", "CMakeLists.txt"], { cwd: root, ignoreInitial: true });
await once(watcher, "ready");
let isStale = true;
watcher.on("all", () => {
  isStale = true;
});

for (;;) {
  if (!isStale) await once(watcher, "all");
  isStale = false;
  // In a process of its own, so that a fault ends the build and not the server.
  const build = spawn(process.execPath, [join(root, "scripts/build.mjs"), "--site"], { stdio: "inherit" });
  const [status] = await once(build, "exit");
  announce(
    status === 0
      ? `Built. Open or reload ${url} (Ctrl+C stops it)`
      : "The build failed. It runs again when you save a file.",
  );
}
