import type { Origin } from "../scene/document.ts";
import { isPresetName } from "../scene/presets.ts";
import type { Store } from "../store/store.ts";
import type { Say } from "../text/text.ts";
import * as words from "./words.ts";

/** What a piece of saved work is called. */
export function workTitle(say: Say, { kind, name }: Origin): string {
  if (kind === "file" && name) return name;
  if (kind === "example" && isPresetName(name)) return say(words.fromExample, words.presets[name]);
  return say(words.origins[kind]);
}

/** The name of the open example, file or drawing. */
export function shownTitle({ say, scene, document: { origin } }: Store): string {
  const example = origin.kind === "file" ? undefined : (scene.view.example ?? origin.name);
  return isPresetName(example) ? say(words.presets[example]) : workTitle(say, origin);
}
