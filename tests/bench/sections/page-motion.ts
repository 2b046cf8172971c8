// Moves a figure once a frame, as a reader would, and times the frames.
import { type Measure, measure } from "../compare.ts";
import type { Flat } from "../data.ts";
import { type Figure, quantile, type Tabs } from "./page-tabs.ts";

/** What a drag takes hold of: something on the plot, or the middle of the element with this selector. */
type Handle = "point" | "line" | { selector: string };

export interface Motion {
  name: string;
  /** The example that the full page opens with. */
  example?: string;
  /** In place of the full page, a post with a tag of these attributes. */
  tag?: string;
  data?(seed: number): Flat;
  attributes?: Record<string, string>;
  /** A button to press first. */
  tool?: string;
  action: "play" | "seek" | "scroll" | { drag: Handle };
  /** Reports what the slow frames take, and not how many frames there are. */
  timesFrames?: boolean;
}

/** Runs in the page: where to press. */
function findHandle(lab, handle: Handle) {
  const selector = handle.selector ?? "[part=plot]";
  const { left, top, width, height } = lab.shadowRoot.querySelector(selector).getBoundingClientRect();
  const plot = lab.panels.named("plot");
  let place = [width / 2, height / 2];
  if (handle === "point") place = plot.plane.viewport.toPixels([plot.plane.xs[0], plot.plane.ys[0]]);
  if (handle === "line") [place] = plot.grips.handles;
  return { selector, x: left + place[0], y: top + place[1] };
}

/** Runs in the page: one action a frame for two seconds. Gives frames a second, and each drawing's own time. */
async function animate(lab, action: Motion["action"], held) {
  const send = (type, turn) => {
    const place = { clientX: held.x + 40 * Math.sin(turn / 3), clientY: held.y - 30 * Math.sin(turn / 7) };
    lab.shadowRoot
      .querySelector(held.selector)
      .dispatchEvent(new PointerEvent(type, { ...place, isPrimary: true }));
  };
  const { player } = lab.store;
  if (held) send("pointerdown", 0);
  // A short run is played again and again.
  const play = () => player.isPlaying || Object.assign(player, { speed: 100 }).play();
  let frames = 0;
  const count = () => nextFrame(() => count(frames++));
  count();
  frameTimes.length = 0;
  const began = performance.now();
  for (let turn = 1; performance.now() - began < 2000; turn++) {
    if (held) send("pointermove", turn);
    if (action === "play") play();
    if (action === "seek") player.goTo(Math.floor(Math.random() * player.last));
    if (action === "scroll") lab.shadowRoot.querySelector(".steps").scrollTop += 90;
    // Real input comes between frames. Sent from inside one, every other move would miss its drawing.
    await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
  }
  if (frameTimes.length < frames / 3) throw new Error("The figure did not move.");
  return { rate: (1000 * frames) / (performance.now() - began), times: [...frameTimes] };
}

async function prepare(figure: Figure, { data, attributes = {}, tool }: Motion, seed: number) {
  if (data) {
    const { x, columns, y } = data(seed);
    const rounded = Array.from(x, (value) => Math.round(value * 1000) / 1000);
    const give = (lab, x, columns, y) => {
      lab.data = { x: new Float64Array(x), columns, y };
    };
    await figure.get(give, rounded, columns, [...y]);
  }
  await figure.set(attributes);
  if (tool) await figure.press(tool);
}

async function move(figure: Figure, { name, action, timesFrames }: Motion): Promise<Measure> {
  const held = action.drag && (await figure.get(findHandle, action.drag));
  const { rate, times } = await figure.get(animate, action, held);
  return timesFrames
    ? measure(`${name}, 95th percentile`, quantile(times, 0.95), "ms")
    : measure(name, rate, "frames/s");
}

export const timeMotion = (tabs: Tabs, motion: Motion, seed: number): Promise<Measure> =>
  tabs.visit(motion.tag === undefined ? tabs.lab(motion.example) : tabs.post(motion.tag), async (figure) => {
    await prepare(figure, motion, seed);
    return move(figure, motion);
  });
