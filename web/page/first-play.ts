import { loadEngine } from "../engine/module.ts";
import { prefersStillness } from "../store/player.ts";
import type { Store } from "../store/store.ts";

const isOnPause = (event: Event) =>
  event.composedPath().some((target) => target instanceof Element && target.matches("button.pause"));

/** Plays the open scene for a newcomer, until the first press or key. */
export async function playOnce({ player }: Store): Promise<void> {
  if (prefersStillness()) return;
  const untouched = new AbortController();
  const { signal } = untouched;
  const stop = (event: Event) => {
    untouched.abort();
    // The pause button stops it by itself, and would start a stopped run again.
    if (!isOnPause(event)) player.pause();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stop, { capture: true, signal });
  // Where WebAssembly is blocked, the figure says so.
  await loadEngine().catch(() => untouched.abort());
  if (!signal.aborted) player.play();
}
