/** @typedef {import("#wasm").MainModule} Engine */

/** "widrowHoff" is "widrow-hoff" to users. @param {string} name */
const hyphenate = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * The members of an embind enum in the order of their values, each with its name.
 * @template {{ value: number }} Member @param {Record<string, Member>} members
 */
const membersOf = (members) =>
  Object.entries(members)
    .filter(([, member]) => typeof member.value === "number")
    .sort(([, a], [, b]) => a.value - b.value);

/** @param {Record<string, { value: number }>} members */
const namesOf = (members) => membersOf(members).map(([name]) => hyphenate(name));

/** @param {Engine} engine */
function defaultsOf(engine) {
  const options = new engine.Options();
  const { bias, seed, standardize, rule, order, tie, kernel, margin, updateBy, rivals } = options;
  options.delete();
  return {
    bias,
    seed,
    standardize,
    rule: namesOf(engine.Rule)[rule.value],
    order: namesOf(engine.Order)[order.value],
    tie: namesOf(engine.Tie)[tie.value],
    margin,
    updateBy: namesOf(engine.UpdateBy)[updateBy.value],
    rivals: namesOf(engine.Rivals)[rivals.value],
    degree: kernel.degree,
    gamma: kernel.gamma,
  };
}

/**
 * What the compiled engine says of itself, as a TypeScript module. Scenes are built and tables are read before
 * the engine has loaded, and this gives that code the C++ library's own names, defaults, traits and messages.
 * @param {Engine} engine
 */
export function describeFacts(engine) {
  const facts = {
    rules: namesOf(engine.Rule),
    orders: namesOf(engine.Order),
    ties: namesOf(engine.Tie),
    updateBys: namesOf(engine.UpdateBy),
    rivalSets: namesOf(engine.Rivals),
    statuses: namesOf(engine.Status),
    sources: namesOf(engine.Source),
    faults: membersOf(engine.Fault).map(([name]) => name),
    defaults: defaultsOf(engine),
    maxDegree: engine.maxDegree,
    plusWords: engine.plusWords,
    minusWords: engine.minusWords,
    traits: Object.fromEntries(
      membersOf(engine.Rule).map(([name, rule]) => [hyphenate(name), engine.traitsOf(rule)]),
    ),
  };
  const marked = (/** @type {unknown} */ english) => {
    const literal = JSON.stringify(english);
    return `text(${literal})`;
  };
  const messages = membersOf(engine.Fault)
    .filter(([, fault]) => fault !== engine.Fault.none)
    .map(([name, fault]) => `  ${name}: ${marked(engine.messageOf(fault))},`);
  return [
    "// Written by scripts/lib/facts.mjs from the compiled engine. Change the C++, not this file.",
    'import { text } from "../text/text.ts";',
    ...Object.entries(facts).map(
      ([name, fact]) => `export const ${name} = ${JSON.stringify(fact)} as const;`,
    ),
    `export const manyClasses = ${marked(engine.manyClasses)};`,
    `export const twoClasses = ${marked(engine.twoClasses)};`,
    ...["export const messages = {", ...messages, "};", ""],
  ].join("\n");
}
