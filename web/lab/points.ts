import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../element/figure.ts";
import { iconButton } from "../element/icons.ts";
import { select, textField } from "../element/widgets.ts";
import { tabs } from "../element/words.ts";
import { badValue, like } from "../engine/words.ts";
import { className, columnNames } from "../explain/notation.ts";
import type { Study } from "../explain/study.ts";
import { label } from "../explain/words.ts";
import { allRows, changePoint, type Dataset, insertPoints, rowOf, takeRows } from "../scene/dataset.ts";
import { shuffled } from "../scene/random.ts";
import { firstTestRow, withData, withoutRows, withView } from "../scene/scene.ts";
import { readNumber, subscript } from "../text/number.ts";
import { LabError, quote } from "../text/text.ts";
import * as words from "./option-words.ts";

const pageRows = 12;
const mostColumns = 8;

/** A typed point may lie anywhere, so the axes are fitted again. */
function change(figure: Figure, data: Dataset): void {
  figure.edit(withView(withData(figure.scene, data), { range: undefined }));
}

function pointRow(figure: Figure, row: number, names: string[]): TemplateResult {
  const { scene, say } = figure;
  const { data } = scene;
  const name = `x${subscript(row + 1)}`;
  const values = rowOf(data, row);
  const type = (column: number, text: string) =>
    figure.attempt(() => {
      const value = readNumber(text) + 0;
      if (!Number.isFinite(value))
        throw new LabError(badValue, names[column], quote(text), say(like, "-1.5"));
      change(figure, changePoint(figure.scene.data, row, rowOf(figure.scene.data, row).with(column, value)));
    });
  const classes = data.classes.map((_, index) => [String(index), className(data, index)]);
  const reorder = (rows: Int32Array) => figure.edit(withData(scene, takeRows(data, rows)));
  return html`<tr><th scope="row">${name}</th>
    ${names.map((title, column) => html`<td>${textField(`${name}: ${title}`, String(values[column]), (text) => type(column, text))}</td>`)}
    <td>${select(`${name}: ${say(label)}`, classes, String(data.y[row]), (index) => change(figure, changePoint(data, row, values, +index)))}</td>
    <td>${iconButton(
      "up",
      say(words.moveUp, name),
      () =>
        reorder(
          allRows(data)
            .with(row, row - 1)
            .with(row - 1, row),
        ),
      { isOff: row === 0 || row === firstTestRow(scene) },
    )}${iconButton("remove", say(words.remove, name), () =>
      figure.edit(withoutRows(scene, [row])),
    )}</td></tr>`;
}

export function pointsTab(figure: Figure, { scene, say }: Study): TemplateResult {
  const { data } = scene;
  const count = data.y.length;
  const from = Math.max(0, Math.min(figure.firstPointShown, Math.floor((count - 1) / pageRows) * pageRows));
  const rows = Array.from({ length: Math.min(pageRows, count - from) }, (_, index) => from + index);
  const names = columnNames(scene).slice(0, mostColumns);
  const add = () =>
    figure.attempt(() => {
      change(
        figure,
        insertPoints(data, firstTestRow(scene), [Array(data.columns).fill(0)], figure.classIndex),
      );
      figure.firstPointShown = firstTestRow(scene) - (firstTestRow(scene) % pageRows);
    });
  const shuffle = () => {
    const order = allRows(data);
    order.set(shuffled(order.subarray(0, firstTestRow(scene)), Math.floor(Math.random() * 1e9)));
    figure.edit(withData(scene, takeRows(data, order)));
  };
  const turn = (by: number) => () => figure.set({ firstPointShown: from + by * pageRows });
  return html`<fieldset class="scroller points" ?disabled=${figure.isReadonly} aria-label=${say(tabs.points)}><table>
    <tr><td></td>${[...names, say(label)].map((name) => html`<th scope="col">${name}</th>`)}<td></td></tr>
    ${rows.map((row) => pointRow(figure, row, names))}</table></fieldset>
    <div class="actions">
      ${figure.isReadonly ? "" : html`<button @click=${add}>${say(words.addPoint)}</button><button @click=${shuffle}>${say(words.shuffle)}</button>`}
      ${
        count > pageRows
          ? [
              iconButton("back", say(words.previous), turn(-1), { isOff: from === 0 }),
              iconButton("forward", say(words.next), turn(1), { isOff: from + pageRows >= count }),
            ]
          : ""
      }
    </div>`;
}
