// Runs in the page: what a visitor can do around the figure, on the full page.
import { anyOf, markup } from "../../unit/helpers/fuzz.ts";
import { between, type Random, times } from "../../unit/helpers/random.ts";
import type { Actions } from "./figure-actions.ts";
import { handsOn, nextFrame, pressKey, until } from "./hands.ts";
import { checkScreen } from "./screen.ts";

const find = (selector: string) => document.querySelector<HTMLElement>(selector);
const idleDialog = () => until(() => find("dialog progress[hidden]"));

async function closeDialog() {
  checkScreen();
  find("dialog .top button")?.click();
  await until(() => !find("dialog"));
}

/** Rows with a label last. Of 64 columns, they are taken for pictures. */
function randomRows(random: Random) {
  const columns = anyOf(random, [1, 2, 2, 3, 5, 64]);
  const classes = anyOf(random, [
    ["a", "b"],
    ["a", "b", "c"],
    ["a", markup],
  ]);
  const cell = () => (columns === 64 ? between(random, 0, 16) : between(random, 0, 90) / 10);
  const names = times(columns, (column) => (columns === 64 ? `pixel${column}` : `${markup}${column}`));
  return [
    [...names, "label"],
    ...times(30, (row) => [...times(columns, cell), classes[row % classes.length]]),
  ];
}

export function pageActions(lab, random: Random): Actions {
  const hands = handsOn(document, random);

  /** Changes a few of the choices, and then opens the data, adds it as a test set, or gives up. */
  async function decideOnData() {
    await idleDialog();
    for (let left = between(random, 0, 2); left > 0; left--) {
      anyOf(random, [
        () => hands.choose("dialog select"),
        () => hands.click("dialog label > input:not([type=file])"),
      ])();
      await idleDialog();
      checkScreen();
    }
    hands.click("dialog .pinned button");
    await until(() => !find("dialog progress:not([hidden])"));
    await closeDialog();
  }
  function dropFile() {
    const quoted = (cell) => (typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : cell);
    const text = randomRows(random)
      .map((row) => row.map(quoted))
      .join("\n");
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], `${markup}.csv`));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return decideOnData();
  }
  function pasteCode() {
    const code = `data = ${JSON.stringify(randomRows(random).slice(1))}`;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", random() < 0.3 ? code.slice(0, 40) : code);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return decideOnData();
  }
  const openFromGallery = (selector: string) => async () => {
    hands.click("#examples");
    await until(() => find("dialog .work p"));
    checkScreen();
    (hands.find(selector) ?? find("dialog button"))?.click();
    await until(() => !find("dialog"));
  };
  async function doExercise() {
    hands.click("#exercise");
    await idleDialog();
    hands.choose("dialog select");
    await idleDialog();
    for (let left = between(random, 0, 80); left > 0 && !find("#open-run"); left--) {
      hands.type("dialog input");
      hands.click("dialog .answering button");
      checkScreen();
    }
    hands.click("#open-run");
    await closeDialog();
  }
  async function present() {
    if (!lab.isPresented) {
      hands.click("#present");
      await until(() => lab.isPresented);
    }
    for (let left = between(random, 1, 4); left > 0; left--) {
      pressKey(document.body, anyOf(random, ["PageDown", "PageDown", "PageUp"]));
      await nextFrame();
    }
  }
  return {
    openExample: [4, openFromGallery('.card, [data-example="1"], [data-example="2"]')],
    openWork: [1, openFromGallery(".entry")],
    dropFile: [1, dropFile],
    pasteCode: [0.5, pasteCode],
    doExercise: [0.5, doExercise],
    present: [0.5, present],
    stopPresenting: [8, () => hands.click("#leave")],
    chooseLanguage: [1, () => hands.choose(".language select")],
  };
}
