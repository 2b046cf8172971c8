// The parts of an exercise that the screen and the sheet both show, in its book's notation.
import { html, type TemplateResult } from "lit";
import { formulaList, maths } from "../../controls/maths.ts";
import {
  className,
  isThreshold,
  shownBias,
  symbolsOf,
  vector,
  weightName,
  withBias,
} from "../../explain/notation.ts";
import { runOn } from "../../explain/parts.ts";
import { joinsBias, ruleFormulas } from "../../explain/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { showNumber } from "../../text/number.ts";
import type { Say } from "../../text/text.ts";
import type { Exercise, Visit } from "./problem.ts";
import * as words from "./words.ts";

const biasPlace = 2;

interface Weight {
  name: string;
  /** Its value as the book writes it, out of w₁, w₂ and the bias. */
  of(weights: number[]): number;
}

function weightsOf(scene: Scene, hasBias: boolean): Weight[] {
  const places = hasBias ? withBias(scene, [0, 1], biasPlace) : [0, 1];
  return places.map((place) => ({
    name: weightName(scene, place, biasPlace),
    of: (weights) => (place === biasPlace ? shownBias(scene, weights[place]) : weights[place]),
  }));
}

/** Those that an update changes, in the book's order. */
export const learnedWeights = ({ scene }: Exercise): Weight[] =>
  weightsOf(scene, (scene.options.bias ?? true) === true);

const equalities = ({ scene }: Exercise, weights: number[]) =>
  weightsOf(scene, scene.options.bias !== false).map(
    ({ name, of }) => `${name}\u00a0=\u00a0${showNumber(of(weights))}`,
  );

export const weightsText = (exercise: Exercise, weights: number[]): string =>
  equalities(exercise, weights).join(", ");

export const targetText = ({ scene: { data } }: Exercise, row: number): string =>
  className(data, data.y[row]);

/** Against a threshold, the score is the sum without it. */
export const scoreText = ({ scene, start, key }: Exercise, at: number): string =>
  showNumber(key[at].score - (isThreshold(scene) ? (key[at - 1]?.weights ?? start)[biasPlace] : 0));

export function endingText(exercise: Exercise, say: Say): string {
  const { key } = exercise;
  const updates = key.filter(({ isMistake }) => isMistake).length;
  return say(words.ending, weightsText(exercise, key[key.length - 1].weights), updates, key.length);
}

export function task(exercise: Exercise, say: Say): TemplateResult {
  const { scene, start } = exercise;
  const given = `${weightsText(exercise, start)}, ${symbolsOf(scene).rate}\u00a0=\u00a01`;
  const order = say(scene.options.order === "restart" ? words.restarting : words.inTurn);
  return html`<p>${runOn([order, say(words.task, given)])}</p>
    <p class="formulas">${formulaList(ruleFormulas(scene))}</p>`;
}

function grid(kind: string, label: string, headings: unknown[], rows: string[][]): TemplateResult {
  return html`<table class=${kind} aria-label=${label}>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${headings.map((_, column) => html`<td>${cells[column]}</td>`)}</tr>`)}</tbody></table>`;
}

export function pointsTable(exercise: Exercise, say: Say): TemplateResult {
  const symbols = symbolsOf(exercise.scene);
  const letters = [symbols.input, symbols.label].map((letter) => maths(letter, true, symbols));
  const { scene } = exercise;
  const rows = exercise.x.map((point, row) => [
    String(row + 1),
    vector(joinsBias(scene) ? withBias(scene, point, 1) : point),
    targetText(exercise, row),
  ]);
  return grid("given", say(words.points), [say(words.point), ...letters], rows);
}

/** A row for each visit. One that is undefined is left for the student to fill in. */
export function visitsTable(exercise: Exercise, say: Say, visits: (Visit | undefined)[]): TemplateResult {
  const learned = learnedWeights(exercise);
  const headings = [words.visit, words.point, words.score, words.asksMistake].map((heading) => say(heading));
  const cells = ({ row, isMistake, weights }: Visit, at: number) => [
    String(row + 1),
    scoreText(exercise, at),
    say(isMistake ? words.yes : words.no),
    ...learned.map(({ of }) => showNumber(of(weights))),
  ];
  const rows = visits.map((visit, at) => [String(at + 1), ...(visit ? cells(visit, at) : [])]);
  return grid("visits", say(words.steps), [...headings, ...learned.map(({ name }) => maths(name))], rows);
}
