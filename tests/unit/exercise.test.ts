import { describe, expect, test } from "vitest";
import { readName } from "../../web/page/exercise/address.ts";
import { Attempt } from "../../web/page/exercise/attempt.ts";
import { makeExercise, mostVisits } from "../../web/page/exercise/problem.ts";
import { bookNames, books } from "../../web/scene/books.ts";
import { say } from "../../web/text/text.ts";
import frozen from "../fixtures/exercises.json" with { type: "json" };
import { twin } from "./helpers/twin.ts";

test.each([undefined, ...bookNames])(
  "1,000 exercises under %s are small, whole and the twin's run",
  async (book) => {
    const problems = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      const { x, y, start, key, scene } = await makeExercise({ seed, book });
      const options = { ...books[book]?.options, start: { weights: start.slice(0, 2), bias: start[2] } };
      const run = twin({ x, y: y.map((target) => +(target > 0)) }, { ...options, maxUpdates: 100 });
      const updates = key.filter(({ isMistake }) => isMistake);
      const scoreAt = ({ row }, at) => {
        const [w1, w2, bias] = key[at - 1]?.weights ?? start;
        return w1 * x[row][0] + w2 * x[row][1] + bias;
      };
      const rowAt = (at) =>
        at === 0 || (options.order === "restart" && key[at - 1].isMistake)
          ? 0
          : (key[at - 1].row + 1) % x.length;
      const checks = {
        points: x.length >= 3 && x.length <= 5 && new Set(x.map(String)).size === x.length,
        updates: updates.length >= 3 && updates.length <= 8,
        visits: key.length <= mostVisits && key.every(({ row }, at) => row === rowAt(at)),
        ends: run.status === "converged" && key.filter(({ row }) => row === 0).length === run.epochs,
        lastPass: key.slice(-x.length).every(({ row, isMistake }, at) => row === at && !isMistake),
        whole: [x, start, key.map(({ weights }) => weights)].flat(2).every(Number.isInteger),
        scores: key.every((visit, at) => visit.score === scoreAt(visit, at)),
        key:
          String(updates.map(({ row, weights }) => [row, weights])) ===
          String(run.steps.map(({ row, weights }) => [row, weights])),
        book: scene.view.book === book,
      };
      expect(
        Object.keys(checks).filter((name) => !checks[name]),
        `seed ${seed}`,
      ).toEqual([]);
      problems.add(String([x, y]));
    }
    expect(problems.size).toBeGreaterThan(980);
  },
  60_000,
);

test.each(frozen)("a link to exercise $seed under $book keeps its problem and its answer", async (kept) => {
  const { x, y, start, key } = await makeExercise(kept);
  const now = { ...kept, x, y, start, visits: key.length, answer: key.at(-1).weights };
  expect(JSON.stringify(now)).toBe(JSON.stringify(kept));
});

describe("an address", () => {
  const read = (query) => readName(new URLSearchParams(query));

  test("names a seed and perhaps a book", () => {
    expect(read("exercise=7&book=Hagan")).toEqual({ seed: 7, book: "hagan" });
    expect(read("exercise=0")).toEqual({ seed: 0 });
  });

  test.each(["", "-1", "1.5", "1e3", "abc", "1000000"])("is refused with the seed %j", (seed) => {
    expect(() => read(`exercise=${seed}`)).toThrow(`exercise "${seed}", but`);
  });

  test("is refused with an unknown book, and lists the known ones", () => {
    expect(() => read("exercise=1&book=constructor")).toThrow(/"constructor".*li-hang, bishop/);
  });
});

test.each([
  ["li-hang", [0, 1, 2]],
  ["ishii", [2, 0, 1]],
  ["negnevitsky", [0, 1]],
  ["zurada", [0, 1]],
])("under %s a student types the learned weights, in the book's order", async (book, places) => {
  const attempt = new Attempt(await makeExercise({ seed: 3, book }));
  for (const { isMistake, weights } of attempt.exercise.key) {
    attempt.judge(!isMistake);
    expect(attempt.reply.isWrong).toBe(true);
    attempt.judge(isMistake);
    if (!isMistake) continue;
    const typed = places.map((place) => String(weights[place]));
    attempt.update(typed.with(0, ""));
    expect(say("en", attempt.reply.text)).toMatch(/^Type a number for [^,]+$/);
    attempt.update(typed.with(1, "99"));
    expect(attempt.wrongNames).toHaveLength(1);
    attempt.update(typed);
  }
  expect(attempt.done).toBe(attempt.exercise.key.length);
});
