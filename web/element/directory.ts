// How tags find the figure that their `for` names, whichever of the two comes first.
import { LabError, quote, text } from "../text/text.ts";

const noFigure = text("for={0} names no figure. Give a perceptron-lab that id.");
const circle = text("for={0} goes round in a circle. One of these figures must have no for.");

const listeners = new Set<() => void>();

/** A figure has come, gone or been renamed. */
export function announceFigures(): void {
  for (const listener of listeners) listener();
}

export function watchFigures(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
  document.addEventListener("DOMContentLoaded", listener, { signal });
}

const idFor = (tag: Element): string => tag.getAttribute("for")?.trim() ?? "";

/** The figure that a tag's `for` names, or undefined while it may yet come. Throws if there is none. */
export function figureFor(tag: Element): Element | undefined {
  if (!tag.isConnected) return undefined;
  const found = (tag.getRootNode() as Document).getElementById(idFor(tag));
  if (found?.localName === "perceptron-lab") return found.matches(":defined") ? found : undefined;
  if (document.readyState === "loading") return undefined;
  throw new LabError(noFigure, quote(idFor(tag)));
}

/** The figure at the end of a chain of `for`, which is this one if it has none. */
export function leaderOf(figure: Element): Element | undefined {
  const passed = new Set<Element>();
  let leader: Element | undefined = figure;
  for (; leader && idFor(leader); leader = figureFor(leader)) {
    if (passed.has(leader)) throw new LabError(circle, quote(idFor(figure)));
    passed.add(leader);
  }
  return leader;
}
