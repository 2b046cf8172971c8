import type { Sliced } from "../../engine/slices.ts";
import { type Answer, type Choice, chooseTable, type Doubt, type Table } from "../../table/choose.ts";
import type { Sheet } from "../../table/sheet.ts";

/** What the person has said about a sheet. Their ticks are kept apart, so that they outlast any other change. */
export interface Selection {
  readonly choice: Omit<Choice, "features">;
  /** By column. Columns that are not here are left to the reader. */
  readonly ticks: ReadonlyMap<number, boolean>;
}

export const nothingSelected: Selection = { choice: {}, ticks: new Map() };

export const withChoice = (selection: Selection, choice: Selection["choice"]): Selection => ({
  ...selection,
  choice: { ...selection.choice, ...choice },
});

export const withTicks = (selection: Selection, columns: number[], isOn: boolean): Selection => ({
  ...selection,
  ticks: new Map([...selection.ticks, ...columns.map((column) => [column, isOn] as const)]),
});

/** What an answer says. Where it lists the features, that is ticks on just the columns in dispute. */
function selectionOf({ answers }: Doubt, { choice: { features, ...choice } }: Answer): Selection {
  const lists = answers.map((each) => (each.choice.features ?? []) as number[]);
  const disputed = features
    ? lists.flat().filter((column) => !lists.every((list) => list.includes(column)))
    : [];
  return { choice, ticks: new Map(disputed.map((column) => [column, !!features?.includes(column)])) };
}

export function withAnswer(selection: Selection, doubt: Doubt, answer: Answer): Selection {
  const { choice, ticks } = selectionOf(doubt, answer);
  return { ...withChoice(selection, choice), ticks: new Map([...selection.ticks, ...ticks]) };
}

export function agreesWith(selection: Selection, doubt: Doubt, answer: Answer): boolean {
  const { choice, ticks } = selectionOf(doubt, answer);
  return (
    Object.entries(choice).every(
      ([name, value]) => selection.choice[name as keyof typeof choice] === value,
    ) && [...ticks].every(([column, isOn]) => selection.ticks.get(column) === isOn)
  );
}

/** The columns that are ticked, given those that the reader would take. */
export function tickedColumns({ ticks }: Selection, sheet: Sheet, usual: number[], label?: number): number[] {
  const isUsual = new Set(usual);
  return [...sheet.columns.keys()].filter(
    (column) => column !== label && (ticks.get(column) ?? isUsual.has(column)),
  );
}

export function* selectTable(sheet: Sheet, selection: Selection): Sliced<Table> {
  const { choice } = selection;
  let usual: Table | undefined;
  try {
    usual = yield* chooseTable(sheet, choice);
  } catch (error) {
    // Ticks can make a table where the reader finds none.
    if (![...selection.ticks.values()].includes(true)) throw error;
  }
  const label = usual?.label ?? (choice.label as number | undefined);
  const features = tickedColumns(selection, sheet, usual?.features ?? [], label);
  if (usual && String(features) === String(usual.features)) return usual;
  const categories = choice.categories ?? (usual?.usesCategories || undefined);
  return yield* chooseTable(sheet, { ...choice, label, features, categories });
}
