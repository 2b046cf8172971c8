import { expect, test } from "vitest";
import { confirm } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();

const tennis = `Day,Outlook,Humidity,Wind,Play
D1,sunny,high,weak,no
D2,sunny,high,strong,no
D3,overcast,high,weak,yes
D4,rain,normal,weak,yes
D5,rain,normal,strong,no
D6,overcast,normal,strong,yes
D7,sunny,normal,weak,yes
D8,overcast,high,strong,yes`;
const passengers = `age,fare,sex,survived
20,7,male,no
40,9,male,no
21,9,male,no
39,7,male,no
30,8,female,yes
31,8,female,yes
29,8.5,female,yes
33,7.5,female,yes`;

const dialogText = ({ page }) => page.$eval("dialog", (dialog) => dialog.textContent.replace(/\s+/g, " "));
const says = (figure, text) => expect.poll(() => dialogText(figure), { timeout: 10_000 }).toContain(text);
const namesOf = (figure) => figure.get((lab) => lab.scene.data.names);
const tick = ({ page }, text) => page.click(`dialog ::-p-aria([name="${text}"][role="checkbox"])`);
const asTest = "dialog .pinned button:not(.primary)";

async function drop(figure, ...texts) {
  await figure.page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [index, text] of texts.entries()) dataTransfer.items.add(new File([text], `${index}.csv`));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    // A dialog that is open already still shows the last file until its progress bar appears.
    const bar = document.querySelector("dialog progress");
    return (
      bar &&
      new Promise((resolve) => new MutationObserver(() => resolve()).observe(bar, { attributes: true }))
    );
  }, texts);
  await figure.page.waitForSelector("dialog progress[hidden]");
}

test("an all-text table trains, its equation names the categories, and a test file gets their coding", async () => {
  const figure = await world.lab({ viewport: phone });
  await drop(figure, tennis);
  await confirm(figure);
  expect(await figure.text()).toMatch(/^Separated.*\[Outlook=overcast\].*Wind=(weak|strong)/);
  expect(await figure.get((lab) => lab.scene.options.standardize)).toBeUndefined();

  await drop(figure, "Outlook,Wind,Play\nrain,weak,yes\nsunny,weak,no");
  await figure.page.click(asTest);
  await expect.poll(() => dialogText(figure)).toMatch(/cannot be the test set.*Humidity/);
  await drop(figure, "Wind,Humidity,Outlook,Play\nweak,high,sunny,no\nstrong,high,sunny,no");
  await confirm(figure, asTest);
  const { x } = await figure.data();
  expect(x.slice(8)).toEqual(x.slice(0, 2));
});

test("where no line exists, the columns left out are offered first, as one step of undo", async () => {
  const figure = await world.lab();
  await drop(figure, passengers);
  await confirm(figure);
  const offered = () => figure.text(".status .actions button");
  await expect.poll(offered).toBe("Add what was left out: sex");
  await figure.click(".status .actions button");
  expect(await figure.text()).toMatch(/^Separated.*sex=/);
  await figure.press("Undo");
  expect([await namesOf(figure), await offered()]).toEqual([["age", "fare"], "Add what was left out: sex"]);
});

test("ticks outlast a change of label and the switch for categories, and a test file follows them", async () => {
  const figure = await world.lab();
  await drop(figure, passengers);
  await tick(figure, "fare");
  await says(figure, "1 feature,");
  await figure.page.select('dialog [aria-label="Column to predict"]', "0");
  await says(figure, "no features besides");
  await figure.page.click("dialog label:has(.about)");
  await says(figure, "sex=");
  await confirm(figure);
  expect((await namesOf(figure)).filter((name) => !name.startsWith("survived"))).toEqual([
    "sex=female",
    "sex=male",
  ]);

  await drop(figure, passengers);
  await confirm(figure, asTest);
  const { x, y } = await figure.data();
  expect([x.slice(8), y.slice(8)]).toEqual([x.slice(0, 8), y.slice(0, 8)]);
});

test("a doubt is a question that can be answered either way, and again", async () => {
  const figure = await world.lab();
  await drop(figure, "hours,a,b,y\n1,0,0,0\n2,0,1,1\n3,1,0,1\n4,1,1,0");
  const summary = () => figure.page.$eval("dialog [role=status]", (node) => node.textContent);
  const first = await summary();
  await figure.page.click(".doubt input:not(:checked)");
  await expect.poll(summary).not.toBe(first);
  await figure.page.click(".doubt input:not(:checked)");
  await expect.poll(summary).toBe(first);
});

test("features and labels open together, or one after the other in either order", async () => {
  const figure = await world.lab();
  const [x, y] = ["1.5,2\n2,1.5\n6.5,7\n8,5.5", "a\na\nb\nb"];
  for (const drops of [[[y, x]], [[x], [y]], [[y], [x]]]) {
    for (const texts of drops) await drop(figure, ...texts);
    await says(figure, "4 rows, 2 features, 2 classes");
    await confirm(figure);
    expect((await figure.data()).y).toEqual(["a", "a", "b", "b"]);
  }
});

test("one class in many columns is not opened, and another file can be chosen", async () => {
  const figure = await world.lab();
  await drop(figure, "a,b,c,label\n1,5,3,cat\n4,2,6,cat\n2,9,1,cat");
  await says(figure, "needs two classes");
  expect(await figure.page.$eval("dialog .primary", (button) => button.disabled)).toBe(true);
  await figure.page.click(".source button");
  await figure.page.waitForSelector("dialog input[type=file]:focus");
});

test("pictures open unscaled on their view, and their columns are found by name", async () => {
  const figure = await world.lab();
  const pixels = Array.from({ length: 784 }, (_, pixel) => pixel);
  const row = (_, index) => [index % 2, ...pixels.map((pixel) => ((pixel + 1) * (index + 3)) % 251)];
  await drop(
    figure,
    [["label", ...pixels.map((pixel) => `pixel${pixel}`)], ...Array.from({ length: 6 }, row)].join("\n"),
  );
  expect(await figure.page.$$("fieldset input")).toHaveLength(24);
  await figure.page.click(".columns summary");
  await figure.page.type(".columns [type=search]", "783");
  expect(await figure.page.$eval("dialog fieldset", (list) => list.textContent)).toBe("pixel783");
  await confirm(figure);
  expect(await figure.get(({ scene }) => scene.options)).toEqual({});
  expect(await figure.text(".main")).toMatch(/^Draw a digit/);
});

test("code pasted on the page goes through the preview, even on one line", async () => {
  const figure = await world.lab();
  await figure.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "X = np.array([[3, 3], [4, 3], [1, 1]]); y = [1, 1, -1]");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await figure.page.waitForSelector("dialog .primary");
  await confirm(figure);
  const { x, y } = await figure.data();
  expect([x.join(" "), y]).toEqual(["3,3 4,3 1,1", [1, 1, -1]]);
});
