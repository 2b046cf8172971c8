import { html, type TemplateResult } from "lit-html";
import type { Figure } from "../element/figure.ts";
import { iconButton } from "../element/icons.ts";
import * as words from "../element/option-words.ts";
import { select, textField } from "../element/widgets.ts";
import { tabs } from "../element/words.ts";
import { badValue, like } from "../engine/words.ts";
import { className, columnNames } from "../explain/notation.ts";
import type { Study } from "../explain/study.ts";
import { label } from "../explain/words.ts";
import { allRows, changePoint, rowOf } from "../scene/dataset.ts";
import { shuffled } from "../scene/random.ts";
import { withChangedRows, withoutRows, withPoints, withRows } from "../scene/rows.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { firstFileRow, firstTestRow } from "../scene/split.ts";
import { readNumber, subscript } from "../text/number.ts";
import { LabError, quote } from "../text/text.ts";

const pageRows = 12;
const mostColumns = 8;

/** A typed point may lie anywhere, so the axes are fitted again. */
const change = (figure: Figure, scene: Scene) => figure.edit(withView(scene, { range: undefined }));

// Each action reads the scene when it runs, since leaving a field may have changed it since the last frame.

function setCoordinate(figure: Figure, row: number, column: number, text: string): void {
  const { scene, say } = figure;
  if (row >= scene.data.y.length) return;
  const value = readNumber(text) + 0;
  if (!Number.isFinite(value))
    throw new LabError(badValue, columnNames(scene)[column], quote(text), say(like, "-1.5"));
  change(
    figure,
    withChangedRows(scene, changePoint(scene.data, row, rowOf(scene.data, row).with(column, value))),
  );
}

function setClass(figure: Figure, row: number, index: number): void {
  const { scene } = figure;
  if (row >= scene.data.y.length) return;
  change(figure, withChangedRows(scene, changePoint(scene.data, row, rowOf(scene.data, row), index)));
}

function moveUp(figure: Figure, row: number): void {
  const { scene } = figure;
  if (row >= scene.data.y.length) return;
  figure.edit(
    withRows(
      scene,
      allRows(scene.data)
        .with(row, row - 1)
        .with(row - 1, row),
    ),
  );
}

function addPoint(figure: Figure): void {
  const { scene, classIndex } = figure;
  change(figure, withPoints(scene, [Array(scene.data.columns).fill(0)], classIndex));
  figure.firstPointShown = firstTestRow(scene) - (firstTestRow(scene) % pageRows);
}

function shuffle(figure: Figure): void {
  const { scene } = figure;
  const order = allRows(scene.data);
  order.set(shuffled(order.subarray(0, firstTestRow(scene)), Math.floor(Math.random() * 1e9)));
  figure.edit(withRows(scene, order));
}

function pointRow(figure: Figure, row: number, names: string[]): TemplateResult {
  const { scene, say } = figure;
  const { data } = scene;
  const name = `x${subscript(row + 1)}`;
  const values = rowOf(data, row);
  const coordinate = (title: string, column: number) =>
    textField(`${name}: ${title}`, String(values[column]), (text) =>
      figure.attempt(() => setCoordinate(figure, row, column, text)),
    );
  const classes = data.classes.map((_, index) => [String(index), className(data, index)]);
  const isFirstOfItsKind = [0, firstTestRow(scene), firstFileRow(scene)].includes(row);
  return html`<tr><th scope="row">${name}</th>
    ${names.map((title, column) => html`<td>${coordinate(title, column)}</td>`)}
    <td>${select(`${name}: ${say(label)}`, classes, String(data.y[row]), (index) => setClass(figure, row, +index))}</td>
    <td>${iconButton("up", say(words.moveUp, name), () => moveUp(figure, row), { isOff: isFirstOfItsKind })}${iconButton(
      "remove",
      say(words.remove, name),
      () => figure.edit(withoutRows(figure.scene, [row])),
    )}</td></tr>`;
}

export function pointsTab(figure: Figure, { scene, say }: Study): TemplateResult {
  const count = scene.data.y.length;
  const from = Math.max(0, Math.min(figure.firstPointShown, Math.floor((count - 1) / pageRows) * pageRows));
  const rows = Array.from({ length: Math.min(pageRows, count - from) }, (_, index) => from + index);
  const names = columnNames(scene).slice(0, mostColumns);
  const turn = (by: number) => () => figure.set({ firstPointShown: from + by * pageRows });
  const edits = html`<button @click=${() => figure.attempt(() => addPoint(figure))}>${say(words.addPoint)}</button>
    <button @click=${() => shuffle(figure)}>${say(words.shuffle)}</button>`;
  const pages = [
    iconButton("back", say(words.previous), turn(-1), { isOff: from === 0 }),
    iconButton("forward", say(words.next), turn(1), { isOff: from + pageRows >= count }),
  ];
  return html`<fieldset class="scroller points" ?disabled=${figure.isReadonly} aria-label=${say(tabs.points)}><table>
    <tr><td></td>${[...names, say(label)].map((name) => html`<th scope="col">${name}</th>`)}<td></td></tr>
    ${rows.map((row) => pointRow(figure, row, names))}</table></fieldset>
    <div class="actions">${figure.isReadonly ? "" : edits}${count > pageRows ? pages : ""}</div>`;
}
