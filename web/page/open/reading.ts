import { inSlices } from "../../engine/slices.ts";
import type { Answer, Doubt, Table } from "../../table/choose.ts";
import { readSheet, type Sheet, type SheetOptions } from "../../table/sheet.ts";
import { agreesWith, nothingSelected, type Selection, selectTable, withAnswer } from "./selection.ts";

const isSameQuestion = (one: Doubt, other: Doubt) =>
  one.question.text === other.question.text && one.question.values[0] === other.question.values[0];

/** One input, how far it has been understood, and what the person has said about it. */
export class Reading {
  /** A table, or its features and its labels apart. */
  readonly blobs: Blob[];
  options: Omit<SheetOptions, "signal" | "onProgress"> = {};
  selection = nothingSelected;
  sheet?: Sheet;
  /** Unset if the selection makes no table. */
  table?: Table;
  /** The last table that was made, whose ticks still show while there is none. */
  lastTable?: Table;
  doubts: Doubt[] = [];
  #answered: Doubt[] = [];

  constructor(blobs: Blob[]) {
    this.blobs = blobs;
  }

  get fileNames(): string[] {
    return this.blobs.flatMap((blob) => (blob instanceof File ? blob.name : []));
  }

  async read(signal: AbortSignal, onProgress: (share: number) => void): Promise<void> {
    this.sheet = this.table = this.lastTable = undefined;
    const sheet = await readSheet(this.blobs, { ...this.options, signal, onProgress });
    try {
      await this.choose(sheet, signal);
    } finally {
      if (!signal.aborted) this.sheet = sheet;
    }
  }

  async choose(sheet: Sheet, signal: AbortSignal): Promise<void> {
    try {
      this.table = this.lastTable = await inSlices(selectTable(sheet, this.selection), { signal });
    } catch (error) {
      if (!signal.aborted) this.table = undefined;
      throw error;
    }
    // An answer ends the reader's doubt, but its question stays in its place, to be answered otherwise.
    const answered = this.#answered;
    const open = this.table.doubts.filter((doubt) => !answered.some((other) => isSameQuestion(doubt, other)));
    const placeOf = (doubt: Doubt) => {
      const place = this.doubts.findIndex((other) => isSameQuestion(doubt, other));
      return place < 0 ? this.doubts.length : place;
    };
    this.doubts = [...answered, ...open].sort((one, other) => placeOf(one) - placeOf(other));
  }

  /** A choice made with the other controls may overrule an answer. */
  select(selection: Selection): void {
    this.selection = selection;
    this.#answered = this.#answered.filter((doubt) =>
      doubt.answers.some((each) => each.isTaken && agreesWith(selection, doubt, each)),
    );
  }

  answer(doubt: Doubt, answer: Answer): void {
    this.select(withAnswer(this.selection, doubt, answer));
    this.options = { ...this.options, ...answer.reread };
    const taken = { ...doubt, answers: doubt.answers.map((each) => ({ ...each, isTaken: each === answer })) };
    this.#answered = [...this.#answered.filter((other) => !isSameQuestion(doubt, other)), taken];
    this.doubts = this.doubts.map((each) => (each === doubt ? taken : each));
  }

  /** Another header or encoding may make other columns, so nothing that was said of them holds. */
  startOver(options: Reading["options"]): void {
    this.options = { ...this.options, ...options };
    this.selection = nothingSelected;
    this.#answered = [];
  }
}
