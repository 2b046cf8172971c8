// Runs in the page: what a reader can do inside a figure.
import { anyOf } from "../../unit/helpers/fuzz.ts";
import { between, type Random, times } from "../../unit/helpers/random.ts";
import { drag, handsOn, nextFrame, pressKey, send, until } from "./hands.ts";

/** By name, each with how often it is drawn. */
export type Actions = Record<string, [weight: number, act: () => unknown]>;

const keys = ["Enter", "n", "l", "l", "f", "a", "2", "Delete", "ArrowUp", "ArrowLeft", "Escape", "Home", "-"];

export function figureActions(lab, random: Random): Actions {
  const root = lab.shadowRoot;
  const hands = handsOn(root, random);
  // Pixel data has images in the plot's place.
  const plot = () => root.querySelector("[part=plot]") ?? hands.find("canvas") ?? lab;

  function tap() {
    const place = hands.placeIn(plot());
    return drag(plot(), place, place, { button: anyOf(random, [0, 0, 2]), steps: 0 });
  }
  /** One event of a gesture, which other actions then interrupt. */
  function strayPointer() {
    const canvas = hands.find("canvas") ?? lab;
    const { left, top } = canvas.getBoundingClientRect();
    const [x, y] = hands.placeIn(canvas);
    const type = anyOf(random, ["pointerdown", "pointermove", "pointermove", "pointerup"]);
    canvas.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y, isPrimary: true }));
  }
  /** The separator or a hidden unit's line: by its middle, a handle or the tip of w. */
  function dragLine() {
    const { ends = [], handles = [], arrow } = lab.panels.named("plot")?.grips ?? {};
    if (ends.length === 0) return;
    const middle = ends[0].map((start, axis) => (start + ends[1][axis]) / 2);
    const grip = anyOf(random, [middle, ...handles, ...(arrow ? [arrow[1]] : [])]);
    return drag(plot(), grip, hands.placeIn(plot()), { steps: between(random, 1, 3) });
  }
  function pressKeys() {
    const target = anyOf(random, [plot(), plot(), hands.find("canvas, [role=spinbutton]")]);
    for (const key of times(3, () => anyOf(random, keys)))
      pressKey(target, key, { shiftKey: random() < 0.2 });
  }
  async function matchTable() {
    const picker = root.querySelector(".main-settings select");
    if (!picker) return;
    send(picker, "change", "match");
    await nextFrame();
    // The weights shown are a row that some conventions may give.
    const { weights = [], bias = 0 } = lab.current ?? {};
    send(
      root.querySelector(".match textarea"),
      "input",
      anyOf(random, [[weights, bias].join(), "0 0 0", "x"]),
    );
    await nextFrame();
    await until(() => !root.querySelector(".matches .hint"));
    hands.click(".matches button");
  }
  return {
    tap: [30, tap],
    strayPointer: [12, strayPointer],
    press: [44, () => hands.click("button:not(.clear), tbody tr")],
    tick: [10, () => hands.click("[type=checkbox]")],
    choose: [14, () => hands.choose()],
    type: [8, () => hands.type()],
    slide: [6, hands.slide],
    pressKeys: [6, pressKeys],
    dragLine: [5, dragLine],
    dragAcross: [5, () => hands.dragOn("canvas")],
    dragWeight: [2, () => hands.dragOn(".weight")],
    typeWeight: [2, () => hands.type("[role=spinbutton]")],
    takeOffer: [4, () => hands.click(".actions button, .learn")],
    openOptions: [3, () => hands.click(".options:not([open]) > summary")],
    chooseBook: [2, () => hands.choose(".main-settings label:first-child select")],
    matchTable: [1, matchTable],
    resize: [3, () => Object.assign(lab.style, { width: `${between(random, 320, 1220)}px` })],
    clear: [1, () => hands.click(".clear")],
  };
}
