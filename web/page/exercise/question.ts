import { html, type TemplateResult } from "lit";
import { maths } from "../../controls/maths.ts";
import type { Say } from "../../text/text.ts";
import type { Attempt } from "./attempt.ts";
import * as words from "./words.ts";
import { learnedWeights, weightsText } from "./writing.ts";

/** A phone's number pad has no minus sign. */
function changeSign({ currentTarget }: Event): void {
  const input = (currentTarget as Element).parentElement?.querySelector("input") as HTMLInputElement;
  const [, sign, size] = input.value.match(/^\s*([-−+]?)(.*)$/) ?? [];
  input.value = (sign && sign !== "+" ? "" : "−") + size;
  input.focus();
}

function weightsForm(attempt: Attempt, say: Say, onAnswer: () => void, reveal: unknown): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    attempt.update(new FormData(event.target as HTMLFormElement).getAll("weight").map(String));
    onAnswer();
  };
  const field = ({ name }: { name: string }) => html`<div class="weight"><span>${maths(name)}</span>
    <input name="weight" aria-label=${name} aria-describedby="asked" inputmode="numeric" autocomplete="off" aria-invalid=${attempt.wrongNames.includes(name)}>
    <button type="button" tabindex="-1" aria-label=${say(words.changeSign, name)} @click=${changeSign}>±</button></div>`;
  return html`<form @submit=${submit}><div class="weights-typed">${learnedWeights(attempt.exercise).map(field)}</div>
    <div class="row"><button class="primary">${say(words.check)}</button>${reveal}</div></form>`;
}

/** What the student is asked now: whether this visit is a mistake, and if so the new weights. */
export function question(attempt: Attempt, row: number, say: Say, onAnswer: () => void): TemplateResult {
  const { exercise, done, isUpdating, weights } = attempt;
  const button = (id: string, label: string, answer: () => void) => {
    const click = () => {
      answer();
      onAnswer();
    };
    return html`<button type="button" id=${id} aria-describedby="asked" @click=${click}>${label}</button>`;
  };
  const reveal = button("reveal", say(words.showAnswer), () => attempt.reveal());
  const verdicts = html`<div class="row">${button("mistake", say(words.yes), () => attempt.judge(true))}
    ${button("no-mistake", say(words.no), () => attempt.judge(false))}${reveal}</div>`;
  return html`<p id="asked"><b>${say(isUpdating ? words.askWeights : words.question, done + 1, row + 1)}</b><br>
      <span class="formula">${maths(weightsText(exercise, weights))}</span></p>
    ${isUpdating ? weightsForm(attempt, say, onAnswer, reveal) : verdicts}`;
}
