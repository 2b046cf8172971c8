import { fitted, textWidth } from "../marks/lettering.ts";
import { colourOf, shapePath } from "../marks/looks.ts";
import { box, type Mark, type Picture } from "../marks/marks.ts";
import { legendOrder } from "../run/sample.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { className, equation, symbolsOf } from "./notation.ts";
import { outcome } from "./outcome.ts";
import { plain } from "./parts.ts";

const lineHeight = 26;

/** Away from the page, a picture needs its own legend and equation. */
export function captioned(picture: Picture, snapshot: Snapshot, hasEquation = true): Picture {
  const { scene, run, frame } = snapshot;
  const { sample } = run;
  const { width, height, palette } = picture;
  const marks: Mark[] = [];
  let [x, y] = [16, height + lineHeight / 2 + 2];
  for (const index of legendOrder(sample, 24)) {
    const look = sample.looks[index];
    const name = fitted({ text: className(sample, index), size: 13 }, 200);
    if (x + textWidth(name) + 20 > width) [x, y] = [16, y + lineHeight];
    marks.push(
      { d: shapePath(look, [x, y], 5), fill: colourOf(palette, look) },
      { ...name, x: x + 11, y, anchor: "start", fill: palette.ink },
    );
    x += textWidth(name) + 30;
  }
  if (hasEquation && frame) {
    y += lineHeight - 4;
    const text =
      (frame.at === undefined
        ? plain(outcome(snapshot).formulas[0]?.parts ?? [])
        : equation(scene, frame.model)) ?? "";
    const size = Math.min(16, Math.floor((10 * (width - 20)) / textWidth({ text, size: 1 })) / 10);
    marks.push({
      text,
      x: 10,
      y,
      anchor: "start",
      fill: palette.ink,
      size,
      maths: frame.model.kernel ? "vectors" : "scalars",
      symbols: frame.model.kernel && symbolsOf(scene),
    });
  }
  const bottom = y + lineHeight / 2 + 2;
  return {
    ...picture,
    height: bottom,
    marks: [...picture.marks, { d: box(0, height, width, bottom), fill: palette.paper }, ...marks],
  };
}
