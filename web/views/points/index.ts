import { html, type TemplateResult } from "lit";
import { iconButton } from "../../controls/icons.ts";
import { tagged } from "../../controls/point-tag.ts";
import { hint, select, textField } from "../../controls/widgets.ts";
import { badValue, like } from "../../engine/words.ts";
import { className, columnNames } from "../../explain/notation.ts";
import { label, point } from "../../explain/words.ts";
import { type Grid, gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { allRows, changePoint, rowOf } from "../../scene/dataset.ts";
import { shuffled } from "../../scene/random.ts";
import { withChangedRows, withoutRows, withPoints, withRows } from "../../scene/rows.ts";
import { type Scene, withView } from "../../scene/scene.ts";
import { firstFileRow, firstTestRow } from "../../scene/split.ts";
import type { Store } from "../../store/store.ts";
import { readTypedNumber } from "../../text/number.ts";
import { LabError, quote, text } from "../../text/text.ts";
import type { Drawing, Panel } from "../view.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

interface Paging {
  /** The first row shown. */
  first: number;
}

const pageRows = 12;
const mostColumns = 8;

/** In full, since these are the data. */
const written = (value: number) => String(value).replaceAll("-", "−");

/** A typed point may lie anywhere, so the axes are fitted again. */
const change = (store: Store, scene: Scene) => store.edit(withView(scene, { range: undefined }));

// Each action reads the scene when it runs, since leaving a field may have changed it since the last frame.

function setCoordinate(store: Store, row: number, column: number, typed: string): void {
  const { scene, say } = store;
  if (row >= scene.data.y.length) return;
  const value = readTypedNumber(typed) + 0;
  if (!Number.isFinite(value))
    throw new LabError(badValue, columnNames(scene)[column], quote(typed), say(like, "-1.5"));
  change(
    store,
    withChangedRows(scene, changePoint(scene.data, row, rowOf(scene.data, row).with(column, value))),
  );
}

function setClass(store: Store, row: number, index: number): void {
  const { scene } = store;
  if (row >= scene.data.y.length) return;
  change(store, withChangedRows(scene, changePoint(scene.data, row, rowOf(scene.data, row), index)));
}

function moveUp(store: Store, row: number): void {
  const { scene } = store;
  if (row >= scene.data.y.length) return;
  store.edit(
    withRows(
      scene,
      allRows(scene.data)
        .with(row, row - 1)
        .with(row - 1, row),
    ),
  );
}

function addPoint(store: Store, paging: Paging): void {
  const { scene, classIndex } = store;
  change(store, withPoints(scene, [Array(scene.data.columns).fill(0)], classIndex));
  paging.first = firstTestRow(scene) - (firstTestRow(scene) % pageRows);
}

function shuffle(store: Store): void {
  const { scene } = store;
  const order = allRows(scene.data);
  order.set(shuffled(order.subarray(0, firstTestRow(scene)), Math.floor(Math.random() * 1e9)));
  store.edit(withRows(scene, order));
}

function pointRow(store: Store, row: number, names: string[]): TemplateResult {
  const { scene, say } = store;
  const { data } = scene;
  const name = say(words.pointNumber, String(row + 1));
  const values = rowOf(data, row);
  const coordinate = (title: string, column: number) =>
    textField(`${name}: ${title}`, written(values[column]), (typed) =>
      store.attempt(() => setCoordinate(store, row, column, typed)),
    );
  const classes = data.classes.map((_, index) => [String(index), className(data, index)]);
  const isFirstOfItsKind = [0, firstTestRow(scene), firstFileRow(scene)].includes(row);
  return html`<tr><th scope="row">${tagged(data.y[row], store.palette, String(row + 1))}</th>
    ${names.map((title, column) => html`<td>${coordinate(title, column)}</td>`)}
    <td>${select(`${name}: ${say(label)}`, classes, String(data.y[row]), (index) => setClass(store, row, +index))}</td>
    <td>${iconButton("up", say(words.moveUp, name), () => moveUp(store, row), { isOff: isFirstOfItsKind })}${iconButton(
      "remove",
      say(words.remove, name),
      () => store.edit(withoutRows(store.scene, [row])),
    )}</td></tr>`;
}

function template(store: Store, paging: Paging, { scene, say }: Snapshot): TemplateResult {
  const count = scene.data.y.length;
  const from = Math.max(0, Math.min(paging.first, Math.floor((count - 1) / pageRows) * pageRows));
  const rows = Array.from({ length: Math.min(pageRows, count - from) }, (_, index) => from + index);
  const names = columnNames(scene).slice(0, mostColumns);
  const turn = (by: number) => () => {
    paging.first = from + by * pageRows;
    store.redraw();
  };
  const edits = html`<button @click=${() => store.attempt(() => addPoint(store, paging))}>${say(words.addPoint)}</button>
    <button @click=${() => shuffle(store)}>${say(words.shuffle)}</button>`;
  const pages = [
    iconButton("back", say(words.previous), turn(-1), { isOff: from === 0 }),
    iconButton("forward", say(words.next), turn(1), { isOff: from + pageRows >= count }),
  ];
  return html`<fieldset class="scroller points" ?disabled=${store.isReadonly} aria-label=${say(text("Points"))}><table>
    <tr>${[say(point), ...names, say(label)].map((name) => html`<th scope="col">${name}</th>`)}<td></td></tr>
    ${rows.map((row) => pointRow(store, row, names))}</table></fieldset>
    <div class="actions">${store.isReadonly ? "" : edits}${count > pageRows ? html`<span class="pages"><small>${say(words.range, from + 1, from + rows.length, count)}</small>${pages}</span>` : ""}</div>
    ${hint(scene.data.columns > mostColumns ? say(words.firstColumns, mostColumns) : "")}`;
}

export function createPanel(store: Store): Panel {
  const paging = { first: 0 };
  return { template: (snapshot) => template(store, paging, snapshot) };
}

function pointsGrid({ scene, say }: Snapshot): Grid {
  const { data } = scene;
  const rows = [...data.y.subarray(0, mostPicturedRows)];
  return [
    [say(point), ...columnNames(scene), say(label)],
    ...rows.map((index, row) => [
      `${row + 1}`,
      ...Array.from(rowOf(data, row), written),
      className(data, index),
    ]),
  ];
}

export const drawing: Drawing = { draw: (snapshot, canvas) => gridPicture([pointsGrid(snapshot)], canvas) };
