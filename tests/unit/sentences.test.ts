import { expect, test } from "vitest";
import { sentenceOf } from "./helpers/figure.ts";

test.each([
  ['rule="batch" order="cyclic" step="1"', "w ← w + η Σ yx = (0, 0) + (6, 5) = (6, 5)"],
  [
    'rule="widrow-hoff" order="cyclic" rate="0.01" step="1"',
    "w ← w + η(y − w·x − b)x = (0, 0) + 0.01·(1 − 0)·(3, 3) = (0.03, 0.03)",
  ],
  ['rule="widrow-hoff" order="cyclic"', "Settled after"],
  ['rule="widrow-hoff" order="cyclic" rate="1"', "Lower the rate"],
  ['positive="-1" step="1"', "is class +1 (y = −1), but it scores 0, which counts as a mistake"],
  ['rule="pocket" step="4"', "in the pocket: 3x⁽¹⁾ + 3x⁽²⁾ + 1 = 0"],
  ['kernel="polynomial 2" step="2"', "α₃ ← α₃ + η = 1"],
  ['step="4"', "there is no line yet"],
  ['notation="augmented" step="2"', "w ← w + ρyx = (1, 3, 3) − (1, 1, 1) = (0, 2, 2)"],
  ['pace="visit" step="3"', "Point 2 is +1 and scores 22, so nothing changes."],
])("Li Hang's example with %s says %s", async (attributes, text) => {
  expect(await sentenceOf(`preset="li-hang" ${attributes}`)).toContain(text);
});

test("a point with both labels is named as the cause", async () => {
  expect(await sentenceOf('points="1,1,1; 1,1,-1; 3,3,1"')).toContain(
    "Nothing can: the marked point carries two labels.",
  );
});
