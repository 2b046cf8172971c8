import { html, type TemplateResult } from "lit-html";
import { className } from "../../explain/notation.ts";
import type { Study } from "../../explain/study.ts";
import { confusionGrid } from "../../explain/tables.ts";
import { label } from "../../explain/words.ts";
import { forOtherClasses, withStatedSign } from "../../scene/rows.ts";
import { withView } from "../../scene/scene.ts";
import type { Figure } from "../figure.ts";
import { select, table } from "../widgets.ts";
import * as words from "../words.ts";

const mostInMatrix = 40;

function chooser(figure: Figure, { scene, say }: Study): TemplateResult {
  const { data, view } = scene;
  const [first = "", second = ""] = view.versus ?? [];
  const classes = data.classes.map((name, index) => [String(name), className(data, index)]);
  const choose = (...names: string[]) =>
    figure.edit(
      withStatedSign(
        withView(forOtherClasses(figure.scene), {
          versus: names[0] ? names.filter(Boolean) : undefined,
          range: undefined,
        }),
      ),
    );
  const others = [["", say(words.theRest)], ...classes.filter(([name]) => name !== first)];
  return html`<div class="actions">${select(say(label), [["", say(words.allClasses)], ...classes], first, choose)}
    ${first ? html`${say(words.against)} ${select(say(words.against), others, second, (name) => choose(first, name))}` : ""}</div>`;
}

export function classesTab(figure: Figure, study: Study): TemplateResult {
  const { scene, moment, say } = study;
  const matrix = (ofTest: boolean) => {
    const grid = moment ? confusionGrid(study, moment, ofTest) : [[]];
    const corner = grid.slice(0, mostInMatrix + 1).map((row) => row.slice(0, mostInMatrix + 1));
    return html`${table(say(ofTest ? words.testRows : words.trainingRows), corner)}
      ${grid.length > corner.length ? html`<p class="hint">${say(words.firstOnly, mostInMatrix)}</p>` : ""}`;
  };
  return html`${scene.data.classes.length > 2 && !figure.isReadonly ? chooser(figure, study) : ""}
    ${moment ? matrix(false) : ""}${moment?.test ? matrix(true) : ""}`;
}
