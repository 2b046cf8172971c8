// The room that a figure takes, known before its script has come.
import type { Scene } from "../scene/scene.ts";
import { type Control, hasControl } from "../scene/shape.ts";
import { viewsOf } from "../views/list.ts";

/** The width of a usual post, at which a picture has its usual height. */
const postWidth = 680;
/** On a phone, where they are highest. */
const heights = {
  toolbar: 50,
  player: 60,
  sentence: 176,
  longSentence: 250,
  tabs: 58,
  openTab: 300,
  images: 600,
};

/** With more classes or columns, the account of a step has more formulas, or longer ones. */
export const hasLongSentences = ({ data }: Scene): boolean => data.classes.length > 2 || data.columns > 2;

/** Inline CSS that gives a tag its size from the start. The figure fills that box, so the post does not jump. */
export function reservedStyle(scene: Scene): string {
  const { data, view } = scene;
  const ids = viewsOf(scene, false).map(({ id }) => id);
  const has = (name: Control) => hasControl(view, name);
  const controls =
    (ids.includes("plot") && (has("classes") || has("tools")) ? heights.toolbar : 0) +
    (has("player") ? heights.player : 0) +
    (has("sentence") ? heights[hasLongSentences(scene) ? "longSentence" : "sentence"] : 0);
  const isLow = ids.includes("plot")
    ? data.columns === 1 && !scene.options.features
    : ids.join() === "neuron";
  const [least, usual] = isLow ? [200, 246] : [280, 420];
  const overTabs = ids[0] === "images" ? heights.images : least + 40;
  if (ids.length > 1 && view.views)
    return `display:block;height:${controls + overTabs + heights.tabs + heights.openTab}px`;
  // Shut tabs need room to open into. The plot's own height is kept low, so that the figure starts no higher than this.
  if (ids.length > 1)
    return `display:block;min-height:${controls + least + 90 + heights.tabs}px;--perceptron-height:${least}px`;
  const box = `display:block;width:100%;aspect-ratio:${postWidth}/${usual + controls}`;
  // A picture alone may be a thumbnail, and is then no higher than it is wide.
  const floor = controls > 0 ? least + controls : 150;
  return `${box};min-height:${floor}px;max-height:${usual + 60 + controls}px`;
}
