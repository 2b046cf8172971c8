import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { site } from "../../scripts/lib/site.mjs";
import { encodeLink } from "../../web/scene/link.ts";
import { preset } from "../../web/scene/presets.ts";
import { drive } from "./drive.ts";
import { useBrowser } from "./harness.ts";
import { script, startHost } from "./host.ts";
import { bareHead, project, publish, recipe, scriptFile } from "./recipes.ts";

const tag = '<perceptron-lab points="3,3,+1; 4,3,+1; 1,1,-1" book="li-hang"></perceptron-lab>';
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function expectTrainedAndDrawn(page) {
  await drive(page).settle();
  const found = await page.evaluate(() => {
    const root = document.querySelector("perceptron-lab").shadowRoot;
    const canvas = root.querySelector("[part=plot]");
    const isBlueAt = (x, y) => {
      const [red, , blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return blue > red;
    };
    const equation = root.querySelector(".formula").textContent;
    return {
      equation,
      isStyled: canvas.clientHeight > 250,
      sides: [isBlueAt(canvas.width - 3, 3), isBlueAt(3, canvas.height - 3)],
    };
  });
  expect(found).toEqual({ equation: "x⁽¹⁾ + x⁽²⁾ − 3 = 0", isStyled: true, sides: [true, false] });
}

/** A Hugo site made of the recipe in the docs. */
function buildHugoPost() {
  const [shortcode, use] = recipe("Hugo");
  const folder = project({
    "hugo.toml": 'baseURL = "/"\ndisableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap"]',
    "layouts/single.html": `${bareHead}{{ .Content }}`,
    "layouts/_shortcodes/perceptron.html": shortcode,
    "content/post.md": `---\ntitle: Post\n---\nSome *text*.\n\n${use}`,
    "static/perceptron-lab.js": scriptFile(),
  });
  execFileSync("hugo", ["--source", folder, "--quiet"]);
  return join(folder, "public");
}

describe.each(["chrome", "firefox"])("in %s the figure trains and draws", (name) => {
  const world = useBrowser(name);

  test("on the full page from file://, with its dialogs", async () => {
    const page = await world.visit(
      `${pathToFileURL(site)}/index.html#${await encodeLink(preset("li-hang"))}`,
    );
    await expectTrainedAndDrawn(page);
    await page.click("#share");
    await page.waitForSelector("dialog .snippet");
  });

  test("under a strict policy, with the script included twice and no other request", async () => {
    const url = world.host.post(script + tag + script, { "content-security-policy": policy });
    world.host.requests.length = 0;
    await expectTrainedAndDrawn(await world.visit(url));
    const others = world.host.requests.filter((path) => !/post-|favicon/.test(path));
    expect([...new Set(others)]).toEqual(["/sub/path/perceptron-lab.js"]);
  });

  test("from a second origin, in a page that is not UTF-8", async () => {
    const blog = await startHost();
    onTestFinished(blog.close);
    const url = blog.post(`<script src="${world.host.site}perceptron-lab.js"></script>${tag}`, {
      "content-type": "text/html; charset=shift_jis",
    });
    await expectTrainedAndDrawn(await world.visit(url));
  });

  test("in a sandboxed iframe", async () => {
    const source = `${world.host.site}embed.html#${await encodeLink(preset("li-hang"))}`;
    const page = await world.visit(
      world.host.post(`<iframe sandbox="allow-scripts" width="680" height="700" src="${source}"></iframe>`),
    );
    await expectTrainedAndDrawn(await (await page.$("iframe")).contentFrame());
  });

  test("in a post built by Hugo", async () => {
    await expectTrainedAndDrawn(await world.visit(`${await publish(buildHugoPost())}post/`));
  });
});
