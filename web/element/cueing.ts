// What a cue does to its figure.
import { attributeNames } from "../scene/attributes.ts";
import { leaderOf } from "./directory.ts";
import type { PerceptronLab } from "./element.ts";
import type { ProseElement } from "./prose.ts";
import { isShared } from "./source.ts";

/** An attribute of a figure, and the text to give it. Null removes it. */
export interface Setting {
  figure: PerceptronLab;
  name: string;
  text: string | null;
}

const dataAttributes = ["scene", "preset", "points"];
const aboutTheData = ["classes", "names", "class-names", "notes"];
const wordings = ["names", "class-names", "notation", "symbols", "snap", "quiz", "example"];

const changesTheRun = (name: string): boolean => isShared(name) && !wordings.includes(name);

/** Each figure's attributes as they were before a cue changed them. */
const originals = new WeakMap<PerceptronLab, Map<string, string | null>>();

export function originalOf({ figure, name }: Setting): string | null {
  const kept = originals.get(figure);
  return kept?.has(name) ? (kept.get(name) ?? null) : figure.getAttribute(name);
}

/** The figure whose scene this one shows. Where its `for` is wrong, the figure says so itself. */
export function leadingFigure(figure: PerceptronLab): PerceptronLab {
  try {
    return (leaderOf(figure) as PerceptronLab | undefined) ?? figure;
  } catch {
    return figure;
  }
}

/** Those that the cue names, and the removal of those that would hide them. */
export function settingsOf(cue: ProseElement): Setting[] {
  const { figure } = cue;
  if (!figure) return [];
  const named = attributeNames.filter((name) => cue.hasAttribute(name));
  const texts = new Map(named.map((name) => [name, cue.getAttribute(name)]));
  const replacesData = dataAttributes.some((name) => texts.has(name));
  if (replacesData)
    for (const name of [...dataAttributes, ...aboutTheData]) texts.set(name, cue.getAttribute(name));
  if (texts.has("step") && !texts.has("weights")) texts.set("weights", "");
  const leader = leadingFigure(figure);
  const settings = [...texts].map(([name, text]) => ({
    figure: isShared(name) ? leader : figure,
    name,
    text,
  }));
  return replacesData && leader !== figure
    ? [{ figure: leader, name: "notes", text: null }, ...settings]
    : settings;
}

/** Also those that the figure has already, since its reader may have moved on from them. */
export function applySettings(settings: Setting[], cue: object): void {
  for (const setting of settings) {
    const { figure, name, text } = setting;
    originals.set(figure, (originals.get(figure) ?? new Map()).set(name, originalOf(setting)));
    if (text === null) figure.removeAttribute(name);
    else figure.setAttribute(name, text);
  }
  for (const figure of new Set(settings.map(({ figure }) => figure))) {
    const names = settings.filter((setting) => setting.figure === figure).map(({ name }) => name);
    // The text speaks of the author's place in the run, not of where the reader has left it.
    figure.takeCue(cue, names.some(changesTheRun) ? [...names, "step", "weights"] : names);
  }
}
