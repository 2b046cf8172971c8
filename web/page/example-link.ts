// A link that names its example, as in #preset=digits&step=3, for data that is too large to be written into one.
import { loadEngine } from "../engine/module.ts";
import { applyAttributes } from "../scene/attributes.ts";
import { decodeLink } from "../scene/link.ts";
import { loadPreset } from "../scene/presets.ts";
import type { Scene } from "../scene/scene.ts";
import { checkViewNames } from "../views/list.ts";

export const exampleLink = (attributes: Record<string, string>): string =>
  // A sentence's punctuation may stick to the end, so the name, which has none of its own, goes last.
  new URLSearchParams(
    Object.entries(attributes).sort(
      ([one], [other]) => Number(one === "preset") - Number(other === "preset"),
    ),
  ).toString();

/** The scene of either kind of link, from the text after its #. */
export async function readLink(hash: string): Promise<Scene> {
  const attributes = new URLSearchParams(hash);
  const name = attributes.get("preset")?.match(/^[\w-]*/)?.[0];
  if (name === undefined) return decodeLink(hash);
  // Only the engine knows which options a book leaves standing.
  const [example] = await Promise.all([loadPreset(name), loadEngine()]);
  const scene = applyAttributes(example, example, new Map(attributes));
  checkViewNames(scene);
  return scene;
}
