import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOver, regions } from "../../web/marks/regions.ts";
import { Viewport } from "../../web/marks/viewport.ts";

const seeded = { seed: 20270104, numRuns: 300 };
const small = fc.integer({ min: -5, max: 5 });

/** By counting the edges that a ray from the point crosses. */
function isInside(path, [x, y]) {
  let crossings = 0;
  for (const outline of path.split("Z").filter(Boolean)) {
    const corners = outline
      .slice(1)
      .split("L")
      .map((pair) => pair.split(" ").map(Number));
    corners.forEach(([ax, ay], index) => {
      const [bx, by] = corners[(index + 1) % corners.length];
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) crossings++;
    });
  }
  return crossings % 2 === 1;
}

test("a place is shaded for the class that scores highest there, the first among equals", () => {
  const viewport = new Viewport([0, 0, 400, 300], [-4, 4, -3, 3]);
  const place = fc.tuple(fc.nat(398), fc.nat(298)).map(([x, y]) => [x + 0.37, y + 0.71]);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(small, small, small), { minLength: 3, maxLength: 6 }),
      place,
      (weights, pixel) => {
        const scoresAt = (at) =>
          weights.map(([a, b, c]) => a * viewport.toData(at)[0] + b * viewport.toData(at)[1] + c);
        const winnerAt = (at) => scoresAt(at).indexOf(Math.max(...scoresAt(at)));
        const [first, second] = [...new Set(scoresAt(pixel))].sort((a, b) => b - a);
        fc.pre(first - second > 0.01);
        const grid = gridOver(viewport.box, 1, false);
        const { fills } = regions(
          grid,
          new Float64Array(grid.pixels.flatMap(scoresAt)),
          grid.pixels.map(winnerAt),
        );
        expect(fills.map((fill) => isInside(fill, pixel))).toEqual(
          weights.map((_, index) => index === winnerAt(pixel)),
        );
      },
    ),
    seeded,
  );
});

test("a curved boundary keeps within a third of a pixel of the true one", () => {
  const grid = gridOver([0, 0, 400, 300], 4000, false);
  const scores = Float64Array.from(grid.pixels, ([x, y]) => 100 ** 2 - (x - 203) ** 2 - (y - 148) ** 2);
  const { edges, fills } = regions(
    grid,
    scores,
    scores.map((score) => +(score >= 0)),
  );
  const length = edges.reduce((sum, [[ax, ay], [bx, by]]) => sum + Math.hypot(ax - bx, ay - by), 0);
  expect(length).toBeCloseTo(200 * Math.PI, 0);
  expect(
    Math.max(...edges.flat().map(([x, y]) => Math.abs(Math.hypot(x - 203, y - 148) - 100))),
  ).toBeLessThan(0.33);
  expect([isInside(fills[1], [200.3, 150.3]), isInside(fills[0], [10.3, 10.3])]).toEqual([true, true]);
});
