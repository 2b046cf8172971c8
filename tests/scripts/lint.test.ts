// Each check of the code's structure, with the project's own settings, on a tree that has the fault.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/shell.mjs";
import { sandbox } from "./sandbox.ts";

function lint(program: string, args: string[], files: Record<string, string>) {
  const cwd = sandbox(["biome.json", "knip.jsonc", ".gitignore"], { "package.json": "{}", ...files });
  const { status, stdout, stderr } = spawnSync(join(root, "node_modules/.bin", program), args, {
    cwd,
    encoding: "utf8",
  });
  return { status, report: stdout + stderr };
}

test("Biome finds an import cycle, even one of types alone", () => {
  const { status, report } = lint("biome", ["lint"], {
    "web/table/a.ts": 'import type { B } from "./b.ts";\nexport type A = B[];',
    "web/table/b.ts": 'import type { A } from "./a.ts";\nexport type B = { a: A };',
  });
  expect(report).toContain("noImportCycles");
  expect(status).toBe(1);
});

test("Biome lets each web folder import from those before it, and from no other", () => {
  const order = "text engine table scene run marks explain controls store views element page".split(" ");
  const imports = order.flatMap((from, place) =>
    order.flatMap((to, other) =>
      [
        [`web/${from}/${to}.ts`, `../${to}/x.ts`],
        [`web/${from}/inner/${to}.ts`, `../../${to}/inner/x.ts`],
      ].map(([file, path]) => ({ file, path, isBackwards: other > place })),
    ),
  );
  const files = imports.map(({ file, path }) => [
    file,
    `import type { X } from "${path}";\nexport type Y = X;`,
  ]);
  const { status, report } = lint(
    "biome",
    ["lint", "--reporter=github", "--max-diagnostics=none"],
    Object.fromEntries(files),
  );
  const refused = [...report.matchAll(/noRestrictedImports,file=.*?(web\/[^,]+)/g)].map(([, file]) => file);
  expect(refused.sort()).toEqual(
    imports.flatMap(({ file, isBackwards }) => (isBackwards ? [file] : [])).sort(),
  );
  expect(status).toBe(1);
});

test("Knip finds an unused export and an unused file", () => {
  const { status, report } = lint("knip", [], {
    "web/engine/index.ts": 'export { wanted } from "./parts.ts";',
    "web/engine/parts.ts": "export const wanted = 1;\nexport const spare = 2;",
    "web/engine/orphan.ts": "export const lost = 3;",
  });
  expect(report).toContain("spare");
  expect(report).toContain("orphan.ts");
  expect(report).not.toContain("wanted");
  expect(status).toBe(1);
});
