// Cues with when="scroll". A figure is as the cues above the reading line leave it, however the reader got there.
import { applySettings, leadingFigure, originalOf, type Setting, settingsOf } from "./cueing.ts";
import type { PerceptronLab } from "./element.ts";
import type { ProseElement } from "./prose.ts";

const cues = new Set<ProseElement>();
/** For each figure, the last cue that the reader has reached. */
const reached = new WeakMap<PerceptronLab, ProseElement | undefined>();
let isDue = false;

const precedes = (one: Node, other: Node): boolean =>
  !!(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

/** The reading line is halfway down the window, or down what a figure above the text leaves of it. */
function isReached(cue: ProseElement): boolean {
  if (!cue.figure || cue.getClientRects().length === 0) return false;
  const [own, figure] = [cue, cue.figure].map((element) => element.getBoundingClientRect());
  const isUnder = precedes(cue.figure, cue) && own.left < figure.right && figure.left < own.right;
  const covered = isUnder ? Math.max(0, Math.min(figure.bottom, innerHeight)) : 0;
  const line = (covered + innerHeight) / 2;
  // Near the page's end the line moves down, to meet the cues that can never come up to it.
  const left = document.documentElement.scrollHeight - innerHeight - scrollY;
  return own.top <= line + Math.max(0, Math.min(scrollY, innerHeight - line - left));
}

const isSame = (one: Setting) => (other: Setting) => one.figure === other.figure && one.name === other.name;

function tell(figure: PerceptronLab, story: ProseElement[]): void {
  const [before, now] = [reached.get(figure), story.findLast(isReached)];
  for (const cue of story) markCue(cue, cue === now);
  if (now === before) return;
  reached.set(figure, now);
  const [from, to] = [before, now].map((cue) => (cue ? story.indexOf(cue) : -1));
  const passed = story.slice(0, to + 1).flatMap(settingsOf);
  const crossed = story.slice(Math.min(from + 1, to + 1), Math.max(from, to) + 1).flatMap(settingsOf);
  const settings = [...crossed, ...(now ? settingsOf(now) : [])].map(
    (setting) => passed.findLast(isSame(setting)) ?? { ...setting, text: originalOf(setting) },
  );
  applySettings(settings, now ?? figure);
}

function look(): void {
  isDue = false;
  const stories = new Map<PerceptronLab, ProseElement[]>();
  for (const cue of [...cues].sort((one, other) => (precedes(one, other) ? -1 : 1))) {
    const figure = cue.figure && leadingFigure(cue.figure);
    if (figure) stories.set(figure, [...(stories.get(figure) ?? []), cue]);
  }
  for (const [figure, story] of stories) tell(figure, story);
}

function lookSoon(): void {
  if (!isDue) requestAnimationFrame(look);
  isDue = true;
}

export function markCue(cue: Element, isInForce: boolean): void {
  if (!isInForce) cue.removeAttribute("aria-current");
  else if (!cue.hasAttribute("aria-current")) cue.setAttribute("aria-current", "true");
}

export function setScrolled(cue: ProseElement, isScrolled: boolean): void {
  if (isScrolled) cues.add(cue);
  else if (!cues.delete(cue)) return;
  // Capturing hears boxes that scroll inside the page too.
  for (const type of ["scroll", "resize", "load"]) {
    if (cues.size > 0) addEventListener(type, lookSoon, true);
    else removeEventListener(type, lookSoon, true);
  }
  lookSoon();
}
