import { html } from "lit";
import { checkbox, inputOf, select } from "../../controls/widgets.ts";
import { inSlices } from "../../engine/slices.ts";
import type { SceneDocument } from "../../scene/document.ts";
import { mostSceneMegabytes } from "../../scene/limits.ts";
import type { Scene } from "../../scene/scene.ts";
import { parseScene } from "../../scene/stored.ts";
import { oversized } from "../../scene/words.ts";
import type { Store } from "../../store/store.ts";
import type { Answer, Doubt, Table } from "../../table/choose.ts";
import { EncodingError, HalfError, isSceneFile, type Sheet } from "../../table/sheet.ts";
import { LabError, quote, sayError } from "../../text/text.ts";
import { checkViewNames } from "../../views/list.ts";
import { Dialog, field } from "../dialog.ts";
import * as pageWords from "../words.ts";
import { needsOneScale, sceneOf, testTableFor, withTestTable } from "./adopt.ts";
import { columnList } from "./columns.ts";
import { carryOffer, offerLeftOut } from "./left-out.ts";
import { Reading } from "./reading.ts";
import { type Selection, tickedColumns, withChoice, withTicks } from "./selection.ts";
import styles from "./style.css";
import { firstRows, leftOut, questions, summary } from "./understood.ts";
import * as words from "./words.ts";

const encodings = ["UTF-8", "Shift_JIS", "GBK", "UTF-16LE", "Windows-1252"].map((name) => [
  name.toLowerCase(),
  name,
]);

let opener: Opener | undefined;
/** The column that each opened file predicts, where the file named it. Its test files predict the same. */
const labelNames = new WeakMap<SceneDocument, string>();

/** What is dropped or pasted while the dialog is open goes to that dialog, as it may be the other half of its data. */
export function openData(store: Store, blobs: Blob[]): void {
  if (!opener) opener = new Opener(store);
  if (blobs.length > 0) opener.take(blobs);
}

/** The dialog that takes files or pasted text, and shows what was understood before anything changes. */
class Opener {
  readonly #store: Store;
  readonly #dialog: Dialog;
  #reading = new Reading([]);
  /** The last input that came alone, which may be features without labels or labels without features. */
  #half?: { blob: Blob; isLabels: boolean };
  /** Says which half is still to come. It is a step on the way, and so not shown as a failure. */
  #awaited?: HalfError;
  #isChoosingFile = true;
  /** Unset until the person says. */
  #standardizes?: boolean;
  #search = "";
  #whyNoTest?: LabError;

  constructor(store: Store) {
    this.#store = store;
    this.#dialog = new Dialog(store, pageWords.openData, () => {
      const { sheet } = this.#reading;
      return sheet && !this.#isChoosingFile ? this.#preview(sheet) : this.#chooser();
    });
    this.#dialog.element.classList.add("opener");
    this.#dialog.element.addEventListener("close", () => {
      opener = undefined;
    });
    this.#dialog.open(styles);
  }

  take(blobs: Blob[]): void {
    const [blob] = blobs;
    const half = this.#half;
    [this.#isChoosingFile, this.#standardizes, this.#search, this.#half] = [false, undefined, "", undefined];
    this.#reading = new Reading(blobs);
    this.#run(async (signal, onProgress) => {
      const read = (...parts: Blob[]) => {
        this.#reading = new Reading(parts);
        return this.#reading.read(signal, onProgress);
      };
      if (blobs.length > 1) return read(...blobs);
      if (await isSceneFile(blob)) return this.#openScene(blob, signal);
      signal.throwIfAborted();
      // Whatever comes after labels is their rows, while rows wait only for an input that is labels alone.
      if (half?.isLabels) return read(blob, half.blob);
      this.#half = { blob, isLabels: false };
      try {
        await read(blob);
      } catch (error) {
        if (!(error instanceof HalfError)) throw error;
        const isLabels = error.holds === "labels";
        this.#half = isLabels && half ? half : { blob, isLabels };
        if (isLabels && half) await read(half.blob, blob);
        else this.#awaited = error;
      }
    });
  }

  #run(task: Parameters<Dialog["run"]>[0]): void {
    this.#whyNoTest = this.#awaited = undefined;
    this.#dialog.run(task);
  }

  async #openScene(blob: Blob, signal: AbortSignal): Promise<void> {
    if (blob.size > mostSceneMegabytes * 1e6) throw new LabError(oversized, mostSceneMegabytes);
    const scene = parseScene(await blob.text());
    checkViewNames(scene);
    if (!signal.aborted) this.#open(scene);
  }

  #open(scene: Scene): void {
    this.#store.open(scene, {
      origin: { kind: "file", name: this.#reading.fileNames.join(", ") || undefined },
    });
    this.#dialog.close();
  }

  #readAgain(options: Reading["options"]): void {
    this.#reading.startOver(options);
    this.#run((signal, onProgress) => this.#reading.read(signal, onProgress));
  }

  #select(sheet: Sheet, selection: Selection): void {
    this.#reading.select(selection);
    this.#run((signal) => this.#reading.choose(sheet, signal));
  }

  #answer(sheet: Sheet, doubt: Doubt, answer: Answer): void {
    const reading = this.#reading;
    reading.answer(doubt, answer);
    this.#run((signal, onProgress) =>
      answer.reread ? reading.read(signal, onProgress) : reading.choose(sheet, signal),
    );
  }

  #useAsTest(sheet: Sheet): void {
    const store = this.#store;
    const { selection, table } = this.#reading;
    const labelName = labelNames.get(store.document);
    const label = selection.choice.label ?? sheet.columns.find(({ name }) => name === labelName)?.name;
    // Columns without names are matched by place, among those that are ticked.
    const features = selection.ticks.size > 0 && !sheet.hasHeader ? table?.features : undefined;
    const choice = { ...selection.choice, label, features };
    const { error } = this.#dialog;
    this.#run(async (signal) => {
      const { scene } = store;
      try {
        store.edit(withTestTable(scene, await inSlices(testTableFor(scene.data, sheet, choice), { signal })));
      } catch (reason) {
        if (!(reason instanceof LabError)) throw reason;
        const lacksLabel = reason.text === words.noCommonClass && labelName && label === undefined;
        this.#whyNoTest = lacksLabel ? new LabError(words.noLabelColumn, quote(labelName)) : reason;
        this.#dialog.error = error;
        return;
      }
      carryOffer(scene.data, store.scene.data, { sheet, choice });
      this.#dialog.close();
    });
  }

  #encodingField() {
    const label = this.#store.say(words.encoding);
    const { encoding = "utf-8" } = this.#reading.options;
    return field(
      label,
      select(label, encodings, encoding, (encoding) => this.#readAgain({ encoding })),
    );
  }

  #chooser() {
    const { say } = this.#store;
    const pick = (event: Event) => {
      const input = inputOf(event);
      const files = [...(input.files ?? [])];
      // Or else the same file, once mended, could not be chosen again.
      input.value = "";
      if (files.length > 0) this.take(files);
    };
    const readTyped = () =>
      this.take([new Blob([this.#dialog.element.querySelector("textarea")?.value ?? ""])]);
    return html`${this.#dialog.error instanceof EncodingError ? this.#encodingField() : ""}
      ${this.#awaited ? html`<p class="note" role="status">${sayError(this.#store.language, this.#awaited)}</p>` : ""}
      ${this.#half && this.#reading.sheet ? html`<p class="note">${say(words.labelsMayFollow)}</p>` : ""}
      <label class="drop"><input type="file" multiple @change=${pick}><b>${say(words.chooseFile)}</b><small>${say(words.formats)}</small></label>
      <textarea rows="4" aria-label=${say(words.paste)} placeholder=${say(words.paste)} spellcheck="false"></textarea>
      <div class="row end"><button @click=${readTyped}>${say(words.read)}</button></div>`;
  }

  #preview(sheet: Sheet) {
    const { say } = this.#store;
    const { table, doubts, fileNames } = this.#reading;
    const chooseAnother = () => {
      this.#isChoosingFile = true;
      this.#dialog.error = undefined;
      this.#dialog.redraw();
      this.#dialog.element.querySelector("input")?.focus();
    };
    return html`<div class="source"><span class="file-name">${fileNames.join(", ") || say(words.pasted)}</span>
        <button class="link" @click=${chooseAnother}>${say(words.another)}</button></div>
      ${table ? summary(say, table) : ""}
      ${questions(say, doubts, (doubt, answer) => this.#answer(sheet, doubt, answer))}
      ${this.#roles(sheet)}${table ? leftOut(say, table) : ""}${firstRows(say, sheet)}
      <div class="row">${this.#encodingField()}
        <label>${checkbox(sheet.hasHeader, (header) => this.#readAgain({ header }))}${say(words.hasHeader)}</label></div>
      ${this.#decisions(sheet, table)}`;
  }

  /** Which column is predicted, and from which. */
  #roles(sheet: Sheet) {
    const { say } = this.#store;
    const { selection, lastTable } = this.#reading;
    const names = sheet.columns.map(({ name }) => name);
    const label = typeof selection.choice.label === "number" ? selection.choice.label : lastTable?.label;
    const labels = [
      ...(label === undefined ? [["", ""]] : []),
      ...names.map((name, column) => [String(column), name]),
    ];
    const setLabel = (column: string) => this.#select(sheet, withChoice(selection, { label: +column }));
    const setCategories = (categories: boolean) => {
      const ticks = [...selection.ticks].filter(([column]) => sheet.columns[column].numeric);
      this.#select(sheet, withChoice({ ...selection, ticks: new Map(ticks) }, { categories }));
    };
    const usesCategories = this.#reading.table?.usesCategories ?? !!selection.choice.categories;
    const example = lastTable?.usesCategories && lastTable.featureNames.find((name) => !names.includes(name));
    return html`${field(say(words.labelColumn), select(say(words.labelColumn), labels, String(label ?? ""), setLabel))}
      ${
        lastTable?.canUseCategories
          ? html`<label>${checkbox(usesCategories, setCategories)}<span>${say(words.categories)}
            <small class="about">${example ? say(words.categoryExample, example) : say(words.aboutCategories)}</small></span></label>`
          : ""
      }
      ${columnList(say, {
        names,
        label,
        ticked: tickedColumns(selection, sheet, lastTable?.features ?? [], label),
        tick: (columns, isOn) => this.#select(sheet, withTicks(selection, columns, isOn)),
        search: this.#search,
        setSearch: (search) => {
          this.#search = search;
          this.#dialog.redraw();
        },
      })}`;
  }

  #decisions(sheet: Sheet, table?: Table) {
    const store = this.#store;
    const { say, scene, language } = store;
    // Nobody means a file of another shape to test the example that happens to be on screen.
    const isUnrelated = store.document.origin.kind === "example" && table?.columns !== scene.data.columns;
    const mayTest = scene.data.y.length > 0 && !isUnrelated;
    const testButton = mayTest
      ? html`<button @click=${() => this.#useAsTest(sheet)}>${say(words.asTest)}</button>`
      : "";
    const whyNoTest = this.#whyNoTest
      ? html`<p class="error" role="alert">${say(words.noTest, sayError(language, this.#whyNoTest))}</p>`
      : "";
    return html`<div class="row end pinned">${whyNoTest}${table ? this.#opening(sheet, table, testButton) : testButton}</div>`;
  }

  #opening(sheet: Sheet, table: Table, testButton: unknown) {
    const { say } = this.#store;
    const hasOneClass = table.classes.length < 2;
    // The other class can be drawn on a plane or a line, and nowhere else.
    const canOpen = !hasOneClass || table.columns <= 2;
    const standardizes = this.#standardizes ?? needsOneScale(table);
    const setStandardizes = (isOn: boolean) => {
      this.#standardizes = isOn;
    };
    const open = () => {
      if (this.#dialog.progress !== undefined) return;
      this.#open(sceneOf(table, this.#standardizes ?? standardizes));
      if (sheet.columns[table.label].isNamed) labelNames.set(this.#store.document, table.labelName);
      offerLeftOut(this.#store, sheet, this.#reading.selection.choice, table);
    };
    return html`${hasOneClass ? html`<p class="note">${say(canOpen ? words.oneClassToDraw : words.oneClass, quote(table.classes[0]))}</p>` : ""}
      <label>${checkbox(standardizes, setStandardizes)}${say(words.standardize)}</label>
      <div class="row end">${testButton}<button class="primary" ?disabled=${!canOpen} @click=${open}>${say(pageWords.open)}</button></div>`;
  }
}
