import { example } from "./drive.ts";

/** Opens My work, and gives each entry's id and text. */
export async function openList(figure) {
  const { page } = figure;
  await page.bringToFront();
  await example(figure, "work");
  return page.$$eval("dialog li", (items) =>
    items.map((item) => ({
      id: item.dataset.id,
      text: [...item.querySelectorAll("b, small")].map((line) => line.textContent).join("\n"),
    })),
  );
}

export async function closeList({ page }) {
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
}

/** The scenes that My work lists, latest first, read by the documented layout so that the page is not disturbed. */
export async function savedScenes(figure) {
  const ids = (await openList(figure)).map(({ id }) => id);
  await closeList(figure);
  return figure.page.evaluate(async (ids) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const records = (await result(indexedDB.open("perceptron-lab")))
      .transaction("scenes")
      .objectStore("scenes");
    const read = async (id) => {
      const { data, options } = await result(records.get(`scene ${id}`));
      const parts = await result(records.getAll(IDBKeyRange.bound([id, 0], [id, Infinity])));
      return { x: parts.flatMap((part) => [...part]), y: [...data.y], classes: data.classes, options };
    };
    return Promise.all(ids.map(read));
  }, ids);
}
