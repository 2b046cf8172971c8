// Opens the containers that data comes in, so that each entry is a table or a vector.
import type { Entry } from "./statements.ts";
import { isList, type List, listOf, type Value, vectorOf } from "./value.ts";

const isNumbered = ({ keys }: List) => !!keys?.every((key) => /^\d+$/.test(key));
const isRows = (value: Value): value is List => isList(value) && !value.keys && value.items.every(isList);

function unpack(entry: Entry): Entry[] {
  const { list } = entry;
  if (!list) return [entry];
  const { items, keys, line } = list;
  const part = (name: string, value: Value) => (isList(value) ? unpack({ ...entry, name, list: value }) : []);
  // pandas writes a column, or the rows, as a dictionary from row numbers.
  if (isNumbered(list) && !items.some(isRows)) return [{ ...entry, list: listOf(items, line) }];
  if (keys) return items.flatMap((item, index) => part(keys[index], item));
  const [first, second] = items;
  if (items.length === 1 && isList(first) && first.depth > 1 && !first.keys) return part(entry.name, first);
  const isPair =
    items.length === 2 && isRows(first) && !vectorOf(first) && isList(second) && vectorOf(second);
  if (isPair) return [...part("X", first), ...part("y", second)];
  return items.length > 0 ? [entry] : [];
}

export function unpackAll(entries: Entry[]): Entry[] {
  const loose = entries.filter(({ name }) => !name);
  const lists = loose.flatMap(({ list }) => list ?? []);
  // JSON Lines, and rows copied without their outer brackets.
  const areRows =
    lists.length > 2 || (lists.length === 2 && lists.every((list) => list.keys || list.depth === 1));
  const hasTables = lists.some((list) => isRows(list) && list.items.length > 2);
  if (!areRows || hasTables || entries.some(({ name, list }) => name && list)) return entries.flatMap(unpack);
  const broken = loose.find(({ error }) => error);
  return [broken ?? { name: "", list: listOf(lists, lists[0].line), isWritten: true }];
}
