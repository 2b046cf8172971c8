import { className } from "../../explain/notation.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { text } from "../../text/text.ts";

/** True classes down, predicted ones across. */
export function confusionGrid({ run: { sample }, say }: Snapshot, frame: Frame, ofTest: boolean): Grid {
  const predicted = (ofTest ? frame.test : frame.train)?.predicted ?? [];
  const names = sample.classes.map((_, index) => className(sample, index));
  const counts = names.map(() => Array<number>(sample.trainedClasses).fill(0));
  for (let row = 0; row < predicted.length; row++)
    counts[sample.y[row + (ofTest ? sample.trainCount : 0)]][predicted[row]]++;
  const rows = counts.map((row, index) => [names[index], ...row.map(String)]);
  return [
    [say(text("true ＼ predicted")), ...names.slice(0, sample.trainedClasses)],
    ...rows.filter((_, index) => index < sample.trainedClasses || counts[index].some(Boolean)),
  ];
}
