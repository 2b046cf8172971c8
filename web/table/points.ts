// Cells that hold a whole point, as books print them: (3, 3).

import type { Layout } from "./layout.ts";
import type { Split } from "./records.ts";

const bracketed = /[([（]([^()[\]（）]*)[)\]）](?:\^?T|ᵀ)?/g;
const numbersInBrackets = /[([（] *[-−+]?[\d.]+ *[,，、] *[-−+]?[\d.][-−+\d.,，、 ]*[)\]）]/;
/** Stands between a point's coordinates, where no delimiter can be taken for it. */
const joint = "\x1f";

export const holdsPoint = (line: string): boolean => numbersInBrackets.test(line);
export const coordinates = (cell: string): string[] => cell.split(joint);

/** Splits a line with each point kept in one cell. */
export const aroundPoints =
  (split: Split): Split =>
  (line) =>
    split(
      line.replace(bracketed, (whole, inside: string) =>
        /[,，、]/.test(inside) ? inside.trim().replace(/\s*[,，、]\s*/g, joint) : whole,
      ),
    );

/** Gives each coordinate a column of its own. `row` is a typical one. */
export function spreadPoints({ names, split }: Pick<Layout, "names" | "split">, row: string[]) {
  return {
    names: names.flatMap((name, column) => {
      const { length } = coordinates(row[column] ?? "");
      const given = coordinates(name);
      if (given.length === length) return given;
      return Array.from({ length }, (_, axis) => name && given.join(", ") + (length > 1 ? axis + 1 : ""));
    }),
    split: (line: string) => split(line)?.flatMap(coordinates),
  };
}
