// Who set what: the person's own settings outlast the points, and an example's or a remedy's do not.
import { type Options, unitCount } from "../engine/options.ts";
import { givingWay } from "../engine/rules.ts";
import { conventionNames, keepingBook } from "./conventions.ts";
import { takeRows } from "./dataset.ts";
import { withData } from "./rows.ts";
import { type Scene, withOptions, withoutStart, withView } from "./scene.ts";
import type { View } from "./view.ts";

/** The parts of a view that an example may set for its own points. */
const ofAnExample: View = {
  book: undefined,
  notation: undefined,
  symbols: undefined,
  best: undefined,
  testShare: undefined,
};

export const limitNames: readonly string[] = [
  "epochs",
  "maxEpochs",
  "maxUpdates",
] satisfies (keyof Options)[];

export function markChosen(scene: Scene, ...names: string[]): Scene {
  return withView(scene, { chosen: [...new Set([...(scene.view.chosen ?? []), ...names])] });
}

/** Options that the page sets for the person, in place of any that they chose. */
export function withSuggested(scene: Scene, changes: Options): Scene {
  const chosen = scene.view.chosen?.filter((name) => !(name in changes));
  return withView(withOptions(scene, changes), { chosen: chosen?.length ? chosen : undefined });
}

/** Whoever sets a limit wants to see where the run then stands, and not a better line from elsewhere. */
export function showingOwnResult(scene: Scene): Scene {
  if (limitNames.some((name) => name in scene.options))
    return markChosen(withView(scene, { best: false }), "best");
  return withView(scene, { best: undefined });
}

/** No points, and only the settings that the person chose, over those that `byAuthor` gives. */
export function cleared(scene: Scene, byAuthor: (scene: Scene) => Scene): Scene {
  const data = {
    ...takeRows(scene.data, []),
    classes: scene.data.classes.slice(0, 2),
    declaresClasses: undefined,
  };
  const own = <Values extends object>(values: Values) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => scene.view.chosen?.includes(name)));
  const plain = byAuthor(withView({ ...scene, options: {} }, ofAnExample));
  const options: Options = { ...plain.options, ...own(scene.options) };
  // Each of these needs, or rules out, a partner that may just have gone.
  const spaces = (["kernel", "units", "features"] as const).filter((name) => options[name]);
  const staying = spaces.find((name) => scene.options[name]) ?? spaces[0];
  for (const name of spaces) if (name !== staying) delete options[name];
  const inputsOf = ({ features, units }: Options) => `${features} ${unitCount(units)}`;
  const losesStart = options.start ? inputsOf(options) !== inputsOf(scene.options) : !!scene.options.start;
  const kept = withView(
    { ...plain, options: losesStart ? withoutStart(options) : options },
    { ...own(scene.view), range: scene.view.range, testFileRows: undefined, notes: undefined },
  );
  const blank = keepingBook(scene, withData(kept, data), kept.view.book === scene.view.book ? undefined : []);
  const yielding = [...conventionNames, "epochs", "maxEpochs", "rule"] as const;
  const authorsFirst = yielding.toSorted(
    (a, b) => Number(a in own(scene.options)) - Number(b in own(scene.options)),
  );
  return { ...blank, options: givingWay(blank.options, authorsFirst, 2) };
}
