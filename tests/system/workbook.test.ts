import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { confirm, openFile } from "../browser/drive.ts";
import { useBrowser } from "../browser/harness.ts";

const world = useBrowser();

const writer = `
import datetime, sys, openpyxl
book = openpyxl.Workbook()
book.active.title = "Read me"
book.active.append(["Measured in spring"])
sheet = book.create_sheet("Data")
sheet.append(["taken", "身長", "member", "group"])
for row in range(20000):
    day = datetime.date(2020, 1, 1) + datetime.timedelta(row)
    sheet.append([day, 150 + row % 40 / 2, row % 3 == 0, "tall" if row % 40 > 20 else "short"])
book.save(sys.argv[1])`;

test("a large workbook from openpyxl opens on the page, with no worker", async () => {
  const folder = mkdtempSync(join(tmpdir(), "workbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "class.xlsx");
  execFileSync("/usr/bin/python3", ["-c", writer, path]);
  const figure = await world.lab({ prepare: (page) => page.evaluateOnNewDocument("delete window.Worker") });
  await openFile(figure, path);
  expect(await figure.page.$eval("dialog", (dialog) => dialog.textContent)).toContain('"Read me"');
  await confirm(figure);
  const { x, y } = await figure.data();
  expect(await figure.get((lab) => lab.scene.data.names)).toEqual(["身長", "member"]);
  expect([x.length, x[21], y[21], x[1], y[1]]).toEqual([20_000, [160.5, 1], "tall", [150.5, 0], "short"]);
});
