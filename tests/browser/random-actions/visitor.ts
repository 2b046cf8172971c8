// The test's side of the random actions.
import { buildSync } from "esbuild";
import { expect } from "vitest";
import { record, train } from "../../../web/engine/index.ts";

const [{ text: inPage }] = buildSync({
  entryPoints: [`${import.meta.dirname}/in-page.ts`],
  bundle: true,
  write: false,
  globalName: "visitor",
}).outputFiles;

/** Gives the page `visitor`, with the exports of in-page.ts. */
export const prepare = (page) => page.evaluateOnNewDocument(`${inPage}; window.visitor = visitor;`);

export const act = ({ page }, seed: number, count: number, pace = {}) =>
  page.evaluate((...values) => visitor.act(...values), seed, count, pace);

/** As plain values. */
export const sceneIn = (figure) =>
  figure.get(({ scene: { data, options, view } }) => ({
    data: { ...data, x: [...data.x], y: [...data.y] },
    options,
    view,
  }));

const numbersIn = (text: string) =>
  (text.match(/\d+(,\d{3})*/g) ?? []).map((digits) => +digits.replaceAll(",", ""));

/** Holds what the figure states to a run of the API's. False if there is no such run to be had quickly. */
export async function expectEnginesNumbers(figure): Promise<boolean> {
  const shown = await figure.get(async (lab) => {
    lab.store.player.pause();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { options, view } = lab.scene;
    const usesAllRows = !view.versus && !view.testRows && !view.testShare && !view.testFileRows;
    const textOf = (selector) => lab.shadowRoot.querySelector(selector)?.textContent;
    const { data, result, current } = lab;
    const isKnown = usesAllRows && lab.store.isSettled && current && (view.weights || result?.updates < 1e6);
    return (
      isKnown && {
        data,
        options,
        view,
        result,
        current,
        place: textOf(".place"),
        outcome: textOf(".outcome"),
      }
    );
  });
  if (!shown) return false;
  const { data, options, view, result, current, place, outcome } = shown;
  if (view.weights) {
    if (outcome)
      expect(numbersIn(outcome)).toEqual(
        expect.arrayContaining([data.y.length - current.errors, data.y.length]),
      );
    return false;
  }
  const textbook = await train(data, { rule: "perceptron", ...options });
  expect(result).toEqual(JSON.parse(JSON.stringify(textbook)));
  if (view.pace !== "visit") expect(current.steps).toBe(textbook.updates);
  // Only the best line has a name in place of a number.
  if (place && !/\d/.test(place)) expect(textbook.status).not.toBe("converged");
  else if (place) expect(numbersIn(place)).toEqual(expect.arrayContaining([current.step, current.steps]));
  if (current.step < current.steps && !view.quiz) {
    using run = await record(data, options);
    const { weights, bias } = await run.at({ [view.pace === "visit" ? "visits" : "updates"]: current.step });
    expect(current).toMatchObject(JSON.parse(JSON.stringify({ weights, bias })));
  }
  return true;
}
