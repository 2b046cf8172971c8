// Runs in the page: seeded ways to use whatever controls there are.
import { anyOf, markup } from "../../unit/helpers/fuzz.ts";
import { between, type Random } from "../../unit/helpers/random.ts";

const typings = ["", "0", "1", "3", "0.25", "1/3", "1e200", "-2", "x", "1, 2, 3", "1 1", "２", markup];

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Gives what `find` finds, once it does. */
export async function until(find) {
  const deadline = Date.now() + 60_000;
  while (!find()) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${find}`);
    await nextFrame();
  }
  return find();
}

export const send = (control, type: string, value: unknown) =>
  control && Object.assign(control, { value }).dispatchEvent(new Event(type, { bubbles: true }));

export const pressKey = (target, key: string, more = {}) =>
  target?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, ...more }));

/** A drag in steps. `from` and `to` are pixels from the element's corner. */
export async function drag(element, from, to, { button = 0, pointerType = "mouse", steps = 2 } = {}) {
  const { left, top } = element.getBoundingClientRect();
  const zoom = element.currentCSSZoom;
  const at = (type, share) => {
    const [x, y] = from.map((start, axis) => zoom * (start + share * (to[axis] - start)));
    const place = { clientX: left + x, clientY: top + y };
    element.dispatchEvent(new PointerEvent(type, { ...place, button, pointerType, isPrimary: true }));
  };
  at("pointerdown", 0);
  for (let step = 1; step <= steps; step++) at("pointermove", step / steps);
  if (steps > 2) await nextFrame();
  at("pointerup", 1);
}

export function handsOn(root: ParentNode, random: Random) {
  const find = (selector: string) => anyOf(random, [...root.querySelectorAll<HTMLElement>(selector)]);
  const placeIn = ({ clientWidth, clientHeight }) => [random() * clientWidth, random() * clientHeight];
  return {
    find,
    placeIn,
    click: (selector: string) => find(selector)?.click(),
    choose(selector = "select") {
      const select = find(selector) as HTMLSelectElement;
      if (select?.options.length) send(select, "change", anyOf(random, [...select.options]).value);
    },
    type(selector = "[type=text]") {
      const [field, typed] = [find(selector), anyOf(random, typings)];
      for (const type of ["input", "change"]) send(field, type, typed);
      field?.dispatchEvent(new Event("blur"));
    },
    slide: () => send(find("[type=range]"), "input", between(random, 0, 50)),
    dragOn(selector: string) {
      const element = find(selector);
      const how = { pointerType: anyOf(random, ["mouse", "touch"]), steps: between(random, 1, 3) };
      return element && drag(element, placeIn(element), placeIn(element), how);
    },
  };
}
