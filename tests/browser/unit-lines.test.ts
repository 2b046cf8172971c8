import { expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();

test.each([
  ["a mouse", {}],
  ["a finger", { viewport: phone }],
])(
  "with %s and the keys, hidden units are moved, added and removed, and each is undone",
  async (hand, settings) => {
    const figure = await world.embed('preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" views="plot"', settings);
    const { mouse, touchscreen, keyboard } = figure.page;
    const units = () => figure.get((lab) => lab.scene.options.units);
    const given = await units();
    const way = await Promise.all([0.25, 0.3, 0.35, 0.4].map((at) => figure.spot(at, at)));
    if (hand === "a mouse") {
      await mouse.move(...way[0]);
      await mouse.down();
      for (const place of way) await mouse.move(...place);
      await mouse.up();
    } else {
      await touchscreen.touchStart(...way[0]);
      for (const place of way) await touchscreen.touchMove(...place);
      await touchscreen.touchEnd();
    }
    await figure.settle();
    const moved = await units();
    expect(moved).toEqual({ weights: given.weights, bias: [1.5, expect.closeTo(-0.8, 1)] });

    await figure.press("Add a hidden unit");
    expect((await units()).bias).toHaveLength(3);
    await figure.get((lab) => lab.shadowRoot.querySelector("[part=plot]").focus());
    for (const key of ["l", "l", "f", "l", "l", "Delete"]) await keyboard.press(key);
    expect(await units()).toEqual({
      weights: [
        [1, 1],
        [1, 1],
      ],
      bias: [-1.5, moved.bias[1]],
    });
    for (let edit = 0; edit < 4; edit++) await figure.press("Undo");
    expect(await units()).toEqual(given);

    await figure.set({ units: "random 5" });
    const drawn = (await figure.result()).units;
    await figure.press("Remove the unit h₂");
    expect(await units()).toEqual({
      weights: drawn.weights.toSpliced(1, 1),
      bias: drawn.bias.toSpliced(1, 1),
    });
  },
);
