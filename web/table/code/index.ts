// Finds the data among the lists of a piece of code.
import type { Sliced } from "../../engine/slices.ts";
import { LabError, quote } from "../../text/text.ts";
import { because, type Reason } from "../reason.ts";
import type { Cell } from "../sources/grid.ts";
import { labelColumn, type Source } from "../sources/halves.ts";
import { gridOfColumns, gridOfRows } from "./rows.ts";
import { type Entry, readEntries } from "./statements.ts";
import { unpackAll } from "./unpack.ts";
import { cellsOf, type List, transposed, vectorOf } from "./value.ts";
import * as words from "./words.ts";

/** Matches these words in any case, with whatever is joined to them: y, y_train, trainY. */
const called = (choices: string) => (entry: Entry) =>
  new RegExp(`(^|_)(${choices})\\d*(_|$)`, "i").test(entry.name.replace(/([a-z])([A-Z])/g, "$1_$2"));
const isFeatures = called("xs?|inputs?|features?");
const isPlainlyLabels = called("labels?|targets?|class(es)?|outputs?|species");
const isLabels = (entry: Entry) =>
  isPlainlyLabels(entry) || called("ys?")(entry) || /^[td]$/i.test(entry.name);
const isAside = called("test|val|new|pred|predicted|w|weights?|theta|bias|names|columns|index|colors|shape");
const isColumnNames = ({ name }: Entry) => /^(columns|feature_?names)$/i.test(name);

const vector = ({ list }: Entry) => list && vectorOf(list);
const shown = (entries: Entry[]) =>
  entries
    .slice(0, 5)
    .map(({ name }) => quote(name || "[…]"))
    .join(", ");

function listIn({ list, error }: Entry): List {
  if (!list) throw error;
  return list;
}

function labelsIn(entry: Entry): Cell[] {
  const list = listIn(entry);
  const labels = list.isWrapped ? cellsOf(list) : vectorOf(list);
  if (!labels) throw new LabError(words.severalLabels, shown([entry]));
  return labels;
}

function notesOn(used: Entry[], others: Entry[]): Reason[] {
  const notes = used.flatMap((entry) =>
    entry.changedAt ? [because(words.changed, entry.changedAt, shown([entry]))] : [],
  );
  return others.length > 0 ? [...notes, because(words.unread, shown(used), shown(others))] : notes;
}

/** Data that comes as one list for each column. */
function fromVectors(entries: Entry[]): Source {
  const used = entries.filter((entry) => entry.list || entry.isWritten || isLabels(entry));
  if (!used.some(({ list }) => list))
    throw entries.find(({ error }) => error)?.error ?? new LabError(words.noData);
  const columns = used.map(labelsIn);
  const notes = notesOn(used, []);
  if (used.length > 1)
    return {
      grid: gridOfColumns(
        used.map(({ name }) => name),
        columns,
      ),
      notes,
    };
  if (!isFeatures(used[0])) return { labels: columns[0], notes };
  return { grid: gridOfColumns([used[0].name], columns), isFeatures: true, notes };
}

export function* readCode(code: string): Sliced<Source> {
  const all = unpackAll(yield* readEntries(code));
  const wanted = all.filter((entry) => !isAside(entry));
  const entries = wanted.some((entry) => entry.list || entry.isWritten) ? wanted : all;
  const isTable = (entry: Entry) => (entry.list ? !vector(entry) : entry.isWritten);
  const everyTable = entries.filter((entry) => isTable(entry) && (isFeatures(entry) || !isLabels(entry)));
  // A broken list matters less than a whole one, unless its name says that it is the data.
  const table =
    everyTable.find(isFeatures) ??
    everyTable.find(called("data|dataset|train|training|points|samples")) ??
    everyTable[0] ??
    entries.find((entry) => isTable(entry) && !entry.list?.isWrapped);
  if (!table) return fromVectors(entries);

  let list = listIn(table);
  const rest = entries.filter((entry) => entry !== table);
  // y = data[:, -1] only takes a column of the table.
  const named = rest.filter(
    (entry) => isLabels(entry) && (entry.list || entry.isWritten || isFeatures(table)),
  );
  const labelEntry =
    named.find((entry) => !entry.list || vector(entry)?.length === list.items.length) ??
    named[0] ??
    rest.find((entry) => (entry.name ? vector(entry)?.length === list.items.length : !table.name));
  const others = everyTable.filter((entry) => entry !== table && entry !== labelEntry && entry.isWritten);
  if (!labelEntry && others.some((entry) => entry.list))
    throw new LabError(words.severalTables, shown([table, ...others]));
  const otherLabels = named.filter((entry) => entry !== labelEntry && entry.isWritten);
  const notes = notesOn(labelEntry ? [table, labelEntry] : [table], [...others, ...otherLabels]);
  const labels = labelEntry && labelsIn(labelEntry);
  const width = cellsOf(list.items[0]).length;
  if (labels?.length === width && width >= 2 * list.items.length) {
    list = transposed(list);
    notes.push(because(words.turned, shown([table])));
  }

  const grid = yield* gridOfRows(list);
  const names = all.filter(isColumnNames).map(vector)[0];
  if (names?.length === grid.rows[0].length) grid.names ??= names.map(String);
  const lacksLabels = !labels && isFeatures(table) && !grid.names?.includes(labelColumn);
  const guessed = because(words.labelInside, shown([table]));
  return {
    grid,
    labels,
    isFeatures: lacksLabels && width < 3,
    notes,
    ifAlone: lacksLabels ? guessed : undefined,
  };
}
