// The entry of all that runs in the page.
import { anyOf } from "../../unit/helpers/fuzz.ts";
import { seeded } from "../../unit/helpers/random.ts";
import { figureActions } from "./figure-actions.ts";
import { nextFrame } from "./hands.ts";
import { pageActions } from "./page-actions.ts";
import { checkScreen, checkTrainable, partNames, partsSeen, watchCanvases } from "./screen.ts";

watchCanvases();

const dialogs: WeakRef<Node>[] = [];
addEventListener("close", ({ target }) => dialogs.push(new WeakRef(target as Node)), { capture: true });

/** Of those that have been closed. */
export const dialogsInMemory = () => dialogs.filter((dialog) => dialog.deref()).length;

export const partsMissed = () => partNames.filter((name) => !partsSeen.has(name));

/**
 * Does `count` seeded actions in any of the page's figures, with a frame and a look at it after each. In a hurry
 * several fall in one frame, and so meet controls that were drawn for an earlier scene.
 */
export async function act(seed: number, count: number, { isHurried = false } = {}) {
  const random = seeded(seed);
  // The brush and new exercises draw from this.
  Math.random = seeded(-seed);
  const actions = [...document.querySelectorAll("perceptron-lab")]
    .flatMap((lab) =>
      Object.entries({ ...figureActions(lab, random), ...(lab.isFullPage && pageActions(lab, random)) }),
    )
    .flatMap(([name, [weight, action]]) => Array(2 * weight).fill([name, action]));
  const done = [];
  try {
    while (done.length < count) {
      const [name, action] = anyOf(random, actions);
      done.push(name);
      await action();
      if (isHurried && random() > 0.25) continue;
      await nextFrame();
      checkScreen();
      if (!isHurried) checkTrainable();
    }
  } catch (error) {
    throw new Error(`${error.stack}\nSeed ${seed}, after ${done.slice(-8)}`);
  }
}

export { checkScreen };
