// What choosing a book does to a scene, and whether a scene still follows its book.
import { defaults, inputCount, type Options, startRows } from "../engine/options.ts";
import { givingWay } from "../engine/rules.ts";
import { type Book, type BookName, books } from "./books.ts";
import { countByClass, type Dataset } from "./dataset.ts";
import { patch, type Scene, withView } from "./scene.ts";
import { splitRows, versusClasses } from "./split.ts";

type Name = keyof Options;

/** The options whose meaning depends on the number of classes. */
export const classConventions = ["tie", "margin", "updateBy", "targets", "rivals"] as const satisfies Name[];
export const conventionNames = [...classConventions, "order", "bias"] as const satisfies Name[];

const standard: Book = { options: {} };
const bookNamed = (name?: BookName): Book => (name ? books[name] : standard);

/** Every book settles the details of an update and the order. Only some say anything of the bias. */
const settledBy = (book: Book): Name[] =>
  conventionNames.filter((name) => name !== "bias" || name in book.options);

/** How many classes train; two, while there are fewer. */
export function trainedClassCount(scene: Scene): number {
  const { classes, declaresClasses, y } = scene.data;
  if (classes.length === 2 || versusClasses(scene).length > 0) return 2;
  if (declaresClasses) return classes.length;
  const { source, trainCount } = splitRows(scene);
  const counts = countByClass({ classes, y: source.subarray(0, trainCount).map((row) => y[row]) });
  return Math.max(2, counts.filter(Boolean).length);
}

function endsInConstant({ x, y, columns }: Dataset): boolean {
  const first = x[columns - 1];
  return y.length > 1 && first !== 0 && y.every((_, row) => x[(row + 1) * columns - 1] === first);
}

/** Whether the start has a bias other than 0. */
export const hasThreshold = ({ data, options }: Scene): boolean =>
  !!options.start && startRows(options.start).some((row) => !!row[inputCount(options, data.columns)]);

/**
 * A book fixes the bias only at a threshold that the start gives, and does without one only where the rows carry
 * a constant input of their own. Otherwise the line would be pinned to the origin.
 */
function suitsBias(scene: Scene, bias: Options["bias"]): boolean {
  if (bias === "fixed") return hasThreshold(scene);
  return !scene.options.units && endsInConstant(scene.data) && !hasThreshold(scene);
}

/** Each option that the scene's book settles: its value where that has a meaning here, and else `undefined`. */
export function bookOptions(scene: Scene, classes = trainedClassCount(scene)): Options {
  const book = bookNamed(scene.view.book);
  const hasMeaning = (name: Name) => {
    if (name === "bias") return suitsBias(scene, book.options.bias);
    return name === "order" || (name === "rivals") === classes > 2;
  };
  return Object.fromEntries(
    settledBy(book).map((name) => [name, hasMeaning(name) ? book.options[name] : undefined]),
  );
}

/** What an option comes to, also where it is not named. */
export function valueInForce(options: Options, name: Name): unknown {
  const updateBy = options.updateBy ?? (options.targets === "0/1" ? "error" : defaults.updateBy);
  const implied = {
    ...defaults,
    targets: "-1/+1",
    updateBy,
    tie: updateBy === "error" ? "positive" : defaults.tie,
  };
  return options[name] ?? (implied as Options)[name];
}

/** Whether the run has the conventions of the scene's book, or with no book the standard ones. */
export function runsAsBook(scene: Scene, classes?: number): boolean {
  const own = bookOptions(scene, classes);
  // The book's own bias is no departure from it, even on data for which it would not have been chosen.
  const { bias } = bookNamed(scene.view.book).options;
  if (bias !== undefined && scene.options.bias === bias) own.bias = bias;
  // Points that are picked take the place of an order.
  const names = (Object.keys(own) as Name[]).filter((name) => name !== "order" || !scene.options.picks);
  return names.every((name) => valueInForce(scene.options, name) === valueInForce(own, name));
}

/** Whether it is also written in the book's notation and letters. */
export function followsBook(scene: Scene, classes?: number): boolean {
  const writing = ({ notation = "bias", symbols = {} }: Omit<Book, "options">) =>
    [notation, ...Object.entries(symbols).sort()].join();
  return writing(scene.view) === writing(bookNamed(scene.view.book)) && runsAsBook(scene, classes);
}

/** After a change of classes, a book that was followed has these conventions applied anew. */
export function keepingBook(before: Scene, after: Scene, names: readonly Name[] = classConventions): Scene {
  if (!after.view.book || !runsAsBook(before)) return after;
  const own = Object.entries(bookOptions(after)).filter(([name]) => names.includes(name as Name));
  return { ...after, options: patch(after.options, Object.fromEntries(own)) };
}

/** After a change of the start, which may have given or taken away the threshold that a book would fix. */
export const withBooksBias = (before: Scene, after: Scene): Scene => keepingBook(before, after, ["bias"]);

/** The scene under a book, or under none, less the last book's conventions and whatever would now conflict. */
export function withBook(scene: Scene, book: BookName | undefined): Scene {
  const { notation, symbols } = bookNamed(book);
  const written = withView(scene, { book, notation, symbols, step: undefined, example: undefined });
  const last = Object.fromEntries(settledBy(bookNamed(scene.view.book)).map((name) => [name, undefined]));
  const classes = trainedClassCount(scene);
  const options = patch(scene.options, { ...last, ...bookOptions(written, classes) });
  const fitting = givingWay(options, ["epochs", "rule"], classes);
  // A rate goes with its rule.
  return {
    ...written,
    options: fitting.rule === options.rule ? fitting : patch(fitting, { rate: undefined }),
  };
}
