// Where no line exists, the columns that were left out are a likelier cure than made-up terms.

import { inSlices, type Sliced } from "../../engine/slices.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { withNewData } from "../../scene/rows.ts";
import { type Scene, withOptions } from "../../scene/scene.ts";
import type { Action, Store } from "../../store/store.ts";
import { type Choice, chooseTable, type Table } from "../../table/choose.ts";
import type { Sheet } from "../../table/sheet.ts";
import { LabError } from "../../text/text.ts";
import { datasetOf, testTableFor, withTestTable } from "./adopt.ts";
import * as words from "./words.ts";

interface Chosen {
  sheet: Sheet;
  choice: Choice;
}

/** The file behind a scene's rows. */
interface Source extends Chosen {
  features: number[];
  rows: number;
  test?: Chosen;
}

interface Wider {
  data: Dataset;
  test?: Table;
  addedNames: string[];
}

const mostNamed = 3;
/** By the rows themselves, so that an offer follows undo, and ends with an edit that it would overwrite. */
const sources = new WeakMap<Dataset, Source>();
/** Each source's reading with more columns, once one has been found. */
const widerOf = new WeakMap<Source, Wider | undefined>();

/** The table with every column that can be a feature. */
function* widen(source: Source): Sliced<Wider | undefined> {
  const { sheet } = source;
  const choice = { ...source.choice, categories: true };
  const usual = yield* chooseTable(sheet, choice);
  const added = usual.features.filter((column) => !source.features.includes(column));
  if (added.length === 0) return undefined;
  const features = [...source.features, ...added].sort((a, b) => a - b);
  const table =
    features.length > usual.features.length ? yield* chooseTable(sheet, { ...choice, features }) : usual;
  if (table.classes.length < 2) return undefined;
  const data = datasetOf(table);
  return {
    data,
    test: source.test && (yield* testTableFor(data, source.test.sheet, source.test.choice)),
    addedNames: added.map((column) => sheet.columns[column].name),
  };
}

function seekWider(store: Store, source: Source): void {
  widerOf.set(source, undefined);
  inSlices(widen(source), {}).then(
    (wider) => {
      widerOf.set(source, wider);
      store.redraw();
    },
    (error) => {
      // Columns that pass a limit, or that the test file lacks, are not offered.
      if (!(error instanceof LabError)) throw error;
    },
  );
}

function widened(scene: Scene, { data, test }: Wider): Scene {
  const next = withOptions(withNewData(scene, data), { features: undefined, units: undefined });
  return test ? withTestTable(next, test) : next;
}

function offers(store: Store, { scene, run, frame, say }: Snapshot): Action[] {
  const source = sources.get(scene.data);
  if (!source || run.verdict?.separable !== false || run.isByHand || !frame?.isEnd || frame.isHidden)
    return [];
  if (!widerOf.has(source)) seekWider(store, source);
  const wider = widerOf.get(source);
  if (!wider) return [];
  const { addedNames: names } = wider;
  const label =
    names.length > mostNamed
      ? say(words.addManyColumns, names.length)
      : say(words.addColumns, names.join(", "));
  const lost = source.rows - wider.data.y.length;
  const add = () => store.attempt(() => store.edit(widened(store.scene, wider)));
  return [[lost > 0 ? say(words.losingRows, label, lost) : label, add]];
}

/** Remembers the file that the scene's rows were just read from, if any of its columns were left out. */
export function offerLeftOut(store: Store, sheet: Sheet, choice: Choice, table: Table): void {
  if (table.ignored.length === 0) return;
  const { label, features, y } = table;
  sources.set(store.scene.data, { sheet, choice: { ...choice, label }, features, rows: y.length });
  store.offers = (snapshot) => offers(store, snapshot);
}

/** Keeps the offer for rows that a test file has joined, which will need the columns too. */
export function carryOffer(before: Dataset, after: Dataset, test: Chosen): void {
  const source = sources.get(before);
  if (source) sources.set(after, { ...source, test });
}
