import { join } from "node:path";
import { expect, test } from "vitest";
import { useBrowser } from "../browser/harness.ts";
import { bareHead, project, publish, recipe, scriptFile } from "../browser/recipes.ts";
import { execute, strangersEnvironment } from "../consumers/outside.ts";

const world = useBrowser();

test("the figure trains in a post that Jekyll builds under a base path", async () => {
  const folder = project({
    "_config.yml": "baseurl: /blog\npermalink: /:title/",
    "_layouts/post.html": `${bareHead}{{ content }}`,
    "_posts/2020-01-01-post.md": `---\nlayout: post\n---\nSome *text*.\n\n${recipe("Jekyll")[0]}\nMore *text*.`,
    "assets/perceptron-lab.js": scriptFile(),
  });
  await execute(folder, ["jekyll", "build", "--destination", "_site/blog"], strangersEnvironment);
  const figure = await world.open(`${await publish(join(folder, "_site"))}blog/post/`);
  expect(await figure.result()).toMatchObject({ weights: [1, 1], bias: -3 });
  const blocks = await figure.page.$$eval("body > *:not(script)", (nodes) =>
    nodes.map((node) => `${node.localName} ${node.firstElementChild?.localName}`),
  );
  expect(blocks).toEqual(["p em", "div perceptron-lab", "p em"]);
});
