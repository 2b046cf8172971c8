import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/lib/browsers.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { attributeNames } from "../../web/scene/attributes.ts";
import { execute, folderOutside, strangersEnvironment } from "./outside.ts";

const liHang = { weights: [1, 1], bias: -3, updates: 7 };
const tool = (name: string) => join(root, "node_modules/.bin", name);

const engineTypes = ["build/wasm/index.d.ts", "build/wasm/engine.d.ts"];

// Packing and installing run the build, so both work on a copy: other tests are reading dist/.
const copy = folderOutside();
let tarball: string;

beforeAll(async () => {
  const listed = await execute(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of [...listed.split("\0").filter(Boolean), "dist", ...engineTypes]) {
    if (existsSync(join(root, path))) cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  const author = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const command of [["init"], ["add", "."], [...author, "commit", "--no-verify", "-m", "Copy"]]) {
    await execute(copy, ["git", ...command]);
  }
  const [{ filename }] = JSON.parse(await execute(copy, ["npm", "pack", "--json", "--ignore-scripts"]));
  tarball = join(copy, filename);
});

test("publint finds nothing", async () => {
  expect(await execute(copy, [tool("publint"), "run", tarball, "--strict"])).not.toMatch(/Warnings|Errors/);
});

test("attw finds types for every entry", async () => {
  const { analysis } = JSON.parse(await execute(copy, [tool("attw"), tarball, "--format", "json"]));
  expect(analysis.types).toMatchObject({ kind: "included" });
});

describe.each([
  ["the tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(copy)}`],
])("installed from %s", (_, address) => {
  const app = folderOutside("app");
  const installed = (path: string) => readFileSync(join(app, "node_modules/perceptron-lab", path), "utf8");

  beforeAll(async () => {
    writeFileSync(join(app, "package.json"), "{}");
    await execute(app, ["npm", "install", "--no-audit", "--prefer-offline", address()], strangersEnvironment);
  });

  test("it trains in Node, where there is no DOM", async () => {
    const printed = await execute(app, ["node", "train.mjs"], strangersEnvironment);
    expect(JSON.parse(printed)).toEqual({ ...liHang, predicted: [1] });
  });

  test("it draws a picture in Node, by a call and by the command alike", async () => {
    const drawn = await execute(app, ["node", "draw.mjs"], strangersEnvironment);
    expect(drawn).toMatch(/^<svg .*width="680".*aria-label="図".*<\/svg>\n$/s);
    expect(drawn).toContain("<linearGradient");
    const command = (options: string) =>
      execute(app, ["node_modules/.bin/perceptron-lab", ...options.split(" ")], strangersEnvironment);
    expect(await command("--preset li-hang --step 3 --width 680 --lang ja")).toBe(drawn);
    await expect(command("--view compare")).rejects.toThrow('no picture of "compare"');
  });

  test("it trains in a bundled page, where the API and the element share one engine", async () => {
    await build({
      absWorkingDir: app,
      entryPoints: ["train.mjs"],
      outfile: "bundle.js",
      bundle: true,
      format: "esm",
    });
    expect(readFileSync(join(app, "bundle.js"), "utf8").match(/WebAssembly\.instantiate\(/g)).toHaveLength(1);
    const [server, browser] = [await serve(app), await launchBrowser()];
    onTestFinished(() => browser.close().finally(server.close));
    const page = await browser.newPage();
    const printed = new Promise<string>((resolve, reject) => {
      page
        .on("console", (message) => message.type() === "log" && resolve(message.text()))
        .on("pageerror", reject);
    });
    await page.goto(server.url);
    expect(JSON.parse(await printed)).toEqual({ ...liHang, predicted: [1] });
    const result = await page.waitForFunction('document.querySelector("perceptron-lab").result');
    expect(await result.jsonValue()).toMatchObject(liHang);
  });

  test("its types check strictly", async () => {
    const strictly = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck", "false"];
    expect(await execute(app, [tool("tsc"), ...strictly, "types.mts"])).toBe("");
  });

  test("it holds the manifest, the classic script and the notices", () => {
    const manifest = JSON.parse(installed(JSON.parse(installed("package.json")).customElements));
    const [{ path, declarations }] = manifest.modules;
    expect(declarations[0].attributes).toEqual([...attributeNames, "for"].map((name) => ({ name })));
    expect(installed(path)).toContain(declarations[0].name);
    expect(installed("dist/site/perceptron-lab.js")).toContain("customElements");
    expect(installed("dist/site/NOTICE.txt")).toMatch(/^lit-html\n\nBSD 3-Clause/m);
  });
});
