import { html } from "lit";
import { checkbox, inputOf, select, table as tableView } from "../controls/widgets.ts";
import { inSlices } from "../engine/slices.ts";
import { mostSceneMegabytes } from "../scene/limits.ts";
import type { Scene } from "../scene/scene.ts";
import { parseScene } from "../scene/stored.ts";
import { oversized } from "../scene/words.ts";
import type { Store } from "../store/store.ts";
import { type Choice, chooseTable, type Reason, type Table } from "../table/choose.ts";
import { EncodingError, readSheet, type Sheet } from "../table/sheet.ts";
import { LabError } from "../text/text.ts";
import { checkViewNames } from "../views/list.ts";
import { matchingFeatures, sceneOf, withTestTable } from "./adopt.ts";
import { Dialog, field } from "./dialog.ts";
import * as words from "./words.ts";

const encodings = ["UTF-8", "Shift_JIS", "GBK", "UTF-16LE", "Windows-1252"].map((name) => [
  name.toLowerCase(),
  name,
]);
const mostPreviewColumns = 12;
const mostReasons = 200;

/** The dialog that takes a file or pasted cells, and shows what was understood before anything changes. */
export class Opener {
  readonly #store: Store;
  readonly #dialog: Dialog;
  #blob?: Blob;
  #encoding = "utf-8";
  #sheet?: Sheet;
  #choice: Choice = {};
  #table?: Table;
  #standardizes = true;

  constructor(store: Store, blob?: Blob) {
    this.#store = store;
    this.#dialog = new Dialog(store, words.openData, () =>
      this.#sheet ? this.#preview(this.#sheet) : this.#chooser(),
    );
    this.#dialog.open();
    if (blob) this.#read(blob);
  }

  #read(blob: Blob, encoding = "utf-8", header?: boolean): void {
    [this.#blob, this.#encoding, this.#sheet, this.#table, this.#choice] = [
      blob,
      encoding,
      undefined,
      undefined,
      {},
    ];
    this.#dialog.run(async (signal, onProgress) => {
      if (/^\s*\{\s*("|$)/.test(await blob.slice(0, 64).text())) return this.#openScene(blob);
      const sheet = await readSheet(blob, { encoding, header, signal, onProgress });
      try {
        this.#table = await inSlices(chooseTable(sheet), { signal });
      } finally {
        if (!signal.aborted) this.#sheet = sheet;
      }
    });
  }

  async #openScene(blob: Blob): Promise<void> {
    if (blob.size > mostSceneMegabytes * 1e6) throw new LabError(oversized, mostSceneMegabytes);
    const scene = parseScene(await blob.text());
    checkViewNames(scene);
    this.#open(scene);
  }

  #open(scene: Scene): void {
    const name = this.#blob instanceof File ? this.#blob.name : undefined;
    this.#store.open(scene, { origin: { kind: "file", name } });
    this.#dialog.close();
  }

  #choose(sheet: Sheet, choice: Choice): void {
    [this.#choice, this.#table] = [choice, undefined];
    this.#dialog.run(async (signal) => {
      this.#table = await inSlices(chooseTable(sheet, choice), { signal });
    });
  }

  #encodingField() {
    const label = this.#store.say(words.encoding);
    return field(
      label,
      select(label, encodings, this.#encoding, (encoding) => this.#blob && this.#read(this.#blob, encoding)),
    );
  }

  #chooser() {
    const { say } = this.#store;
    const pick = (event: Event) => {
      const [file] = inputOf(event).files ?? [];
      if (file) this.#read(file);
    };
    const readTyped = () =>
      this.#read(new Blob([this.#dialog.element.querySelector("textarea")?.value ?? ""]));
    return html`${this.#dialog.error instanceof EncodingError ? this.#encodingField() : ""}
      <label class="drop"><input type="file" @change=${pick}><b>${say(words.chooseFile)}</b><small>${say(words.formats)}</small></label>
      <textarea rows="4" aria-label=${say(words.paste)} placeholder=${say(words.paste)} spellcheck="false"></textarea>
      <div class="row end"><button @click=${readTyped}>${say(words.read)}</button></div>`;
  }

  #understood(table: Table) {
    const { say } = this.#store;
    const reason = ({ text, values }: Reason) => say(text, ...values);
    const leftOut = [
      ...table.ignored.slice(0, mostReasons).map((column) => [column.name, reason(column.reason)]),
      ...table.skipped.slice(0, mostReasons).map((row) => [say(words.line, row.line), reason(row.reason)]),
    ];
    return html`<p role="status"><b>${say(words.summary, table.y.length, table.columns, table.classes.length)}</b></p>
      <ul class="classes">${table.classes.map((name, index) => html`<li>${name} <small>${say(words.classCount, table.counts[index])}</small></li>`)}</ul>
      ${table.notes.map((note) => html`<p class="note">${reason(note)}</p>`)}
      ${
        leftOut.length > 0
          ? html`<details ?open=${leftOut.length <= 5}><summary>${say(words.leftOut, table.ignored.length, table.skipped.length)}</summary>
            <ul>${leftOut.map(([what, why]) => html`<li>${what}: ${why}</li>`)}${table.skipped.length > mostReasons ? html`<li>…</li>` : ""}</ul></details>`
          : ""
      }`;
  }

  #decisions(sheet: Sheet, table: Table) {
    const store = this.#store;
    const { say } = store;
    const features = matchingFeatures(store.scene, table);
    const open = () => this.#open(sceneOf(table, this.#standardizes));
    const openAsTest = () =>
      this.#dialog.run(async (signal) => {
        const ordered = await inSlices(chooseTable(sheet, { label: table.label, features }), { signal });
        store.edit(withTestTable(store.scene, ordered));
        this.#dialog.close();
      });
    const setStandardizes = (isOn: boolean) => {
      this.#standardizes = isOn;
    };
    return html`<div class="row end pinned"><label>${checkbox(this.#standardizes, setStandardizes)}${say(words.standardize)}</label>
      ${features ? html`<button @click=${openAsTest}>${say(words.asTest)}</button>` : ""}
      <button class="primary" @click=${open}>${say(words.open)}</button></div>`;
  }

  #preview(sheet: Sheet) {
    const { say } = this.#store;
    const table = this.#table;
    const names = sheet.columns.map((column) => column.name);
    const label = table?.label ?? this.#choice.label;
    const features = new Set(table?.features ?? this.#choice.features);
    const toggle = (column: number, isOn: boolean) =>
      this.#choose(sheet, {
        label,
        features: names
          .map((_, each) => each)
          .filter((each) => (each === column ? isOn : features.has(each))),
      });
    const columns = [
      ...(label === undefined ? [["", ""]] : []),
      ...names.map((name, column) => [String(column), name]),
    ];
    const head = [names, ...sheet.head].map((row) =>
      row.length > mostPreviewColumns
        ? [...row.slice(0, mostPreviewColumns - 2), "…", ...row.slice(-1)]
        : row,
    );
    const setHeader = (header: boolean) => this.#blob && this.#read(this.#blob, this.#encoding, header);
    return html`${table ? this.#understood(table) : ""}${tableView(say(words.firstRows), head)}
      <div class="row">
        ${field(
          say(words.labelColumn),
          select(say(words.labelColumn), columns, String(label ?? ""), (column) =>
            this.#choose(sheet, { label: +column }),
          ),
        )}
        ${this.#encodingField()}<label>${checkbox(sheet.hasHeader, setHeader)}${say(words.hasHeader)}</label>
      </div>
      <fieldset><legend>${say(words.features)}</legend>${names.map((name, column) =>
        column === label
          ? ""
          : html`<label>${checkbox(features.has(column), (isOn) => toggle(column, isOn))}${name}</label>`,
      )}</fieldset>
      ${table ? this.#decisions(sheet, table) : ""}`;
  }
}
