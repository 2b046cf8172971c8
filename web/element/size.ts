// The room that a figure takes, known before its script has come.
import type { Scene } from "../scene/scene.ts";
import { hasControl } from "../scene/shape.ts";

/** Inline CSS that gives a tag its size from the start. The figure fills that box, so the post does not jump. */
export function reservedStyle({ view }: Scene): string {
  const controls = [
    hasControl(view, "classes") || hasControl(view, "tools") ? 48 : 0,
    hasControl(view, "player") ? 60 : 0,
    hasControl(view, "sentence") ? 130 : 0,
  ].reduce((sum, height) => sum + height);
  if (controls === 0) return "display:block;aspect-ratio:3/2";
  return `display:block;height:${controls + 360}px`;
}
