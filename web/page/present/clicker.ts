import type { Store } from "../../store/store.ts";

const forwardKeys = ["PageDown", "ArrowRight", "ArrowDown", " "];
const backKeys = ["PageUp", "ArrowLeft", "ArrowUp"];

/** Steps the run by a clicker's keys, before whatever has the focus can take them. */
export function followClicker(store: Store, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    const isBack = backKeys.includes(event.key);
    const isClicker = isBack || forwardKeys.includes(event.key);
    if (!isClicker || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // Weights set by hand have no steps, and their fields need these keys, as a dropped file's dialog does.
    if (store.scene.view.weights || document.querySelector("dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keyup" || event.repeat) return;
    const { player } = store;
    player.pause();
    if (isBack) player.back();
    else player.forward();
  };
  // A focused button is pressed when Space comes up.
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { capture: true, signal });
}
