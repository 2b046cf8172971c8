import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as api from "../../web/engine/index.ts";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const snippets = [...manual.matchAll(/^#+ (.*)\n(?:(?!#)[^\n]*\n)*?```js\n([\s\S]*?)```/gm)];

test("no snippet in the manual is passed over", () => {
  expect(snippets).toHaveLength(manual.split("```js").length - 1);
});

test.each(snippets.map(([, heading, code]) => [heading, code]))(
  "%s prints what its comments say",
  async (_, code) => {
    const body = code
      .replace(/import (\{.*\}) from "perceptron-lab"/, "const $1 = api")
      .replace(/console\.log\((.*)\); \/\/ (.*)/g, "expect([$1]).toEqual([$2]);");
    expect.assertions(code.split("console.log").length - 1);
    await new Function("api", "expect", `return (async () => {${body}})();`)(api, expect);
  },
);
