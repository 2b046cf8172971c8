// The text of each field that is typed in, as the page speaks: in its notation, its names and its points' numbers.
import { checkField, splitWords } from "../../engine/fields.ts";
import { type Start, startOf } from "../../engine/options.ts";
import { like } from "../../engine/words.ts";
import { asWritten, fromWritten, startNames } from "../../explain/start.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { firstFileRow } from "../../scene/split.ts";
import { readNumber, readTypedNumber } from "../../text/number.ts";
import { filled, LabError } from "../../text/text.ts";
import { classCount, fields, labelOf, type Name } from "./change.ts";
import { numberColumns, writeTerms } from "./typed-terms.ts";
import * as words from "./words.ts";

interface Typed {
  /** Throws what is well formed, yet does not fit these rows. */
  read(snapshot: Snapshot, typed: string): unknown;
  write(snapshot: Snapshot, value: unknown): string;
  placeholder(snapshot: Snapshot): string;
}

const listed = (names: string[]) =>
  (names.length > 5 ? [...names.slice(0, 3), "…", ...names.slice(-1)] : names).join(", ");

function readStart(snapshot: Snapshot, typed: string): Start {
  const { scene } = snapshot;
  const names = startNames(scene);
  const outputs = classCount(snapshot) > 2 ? classCount(snapshot) : 1;
  // Brackets are allowed, since the page prints vectors with them.
  const bare = typed.normalize("NFKC").replace(/[()[\]]/g, " ");
  const rows = bare.split(";").map((row) => splitWords(row).map(readTypedNumber));
  const hasBias = scene.options.bias !== false;
  const withBiasLast = rows.map((row) => {
    if (!hasBias && row.length === names.length) return [...row, 0];
    return fromWritten(scene, row);
  });
  const fits = (row: number[]) =>
    row.every(Number.isFinite) &&
    (hasBias ? row.length === names.length : row.length === names.length + 1 && row.at(-1) === 0);
  if (rows.length !== outputs || !withBiasLast.every(fits))
    throw new LabError(outputs > 1 ? words.needsEach : words.needs, names.length, listed(names));
  return startOf(withBiasLast);
}

const exampleTerms = ({ scene }: Snapshot) => writeTerms(scene, ["x1", "x2", "x1*x2"]);

const special: Partial<Record<Name, Partial<Typed>>> = {
  rate: { placeholder: ({ frame }) => String(Number((frame?.step.rate ?? 1).toPrecision(3))) },
  start: {
    read: readStart,
    write: ({ scene }, start) =>
      asWritten(scene, start as Start)
        .map((row) => row.join(", "))
        .join("; "),
    placeholder: ({ scene }) => listed(startNames(scene)),
  },
  features: {
    read(snapshot, typed) {
      const terms = fields.features.read(numberColumns(snapshot.scene, typed));
      const field = { ...fields.features, expects: filled(like, exampleTerms(snapshot)) };
      checkField(field, snapshot.say(labelOf("features")), terms, typed);
      return terms;
    },
    write: ({ scene }, terms) => writeTerms(scene, terms as string[]),
    placeholder: exampleTerms,
  },
  // On screen a point has its number in the whole data, from 1; a pick is its place among the training rows.
  picks: {
    read({ run: { sample } }, typed) {
      const rows = splitWords(typed).map((number) => sample.source.indexOf(readNumber(number) - 1));
      if (rows.some((row) => row < 0 || row >= sample.trainCount)) throw new LabError(words.notInTraining);
      return rows;
    },
    write: ({ run }, rows) => (rows as number[]).map((row) => (run.sample.source[row] ?? row) + 1).join(" "),
  },
  testRows: {
    read({ scene }, typed) {
      const [count, spare] = [readTypedNumber(typed), Math.max(0, firstFileRow(scene) - 2)];
      if (count > spare) throw new LabError(words.atMost, spare);
      return count;
    },
  },
};

export const typedAs = (name: Name): Typed => ({
  read: (_, typed) => fields[name].read(typed),
  write: (_, value) => fields[name].write(value),
  placeholder: ({ say }) => String(fields[name].fallback ?? say(words.none)),
  ...special[name],
});
