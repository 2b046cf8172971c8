import { html, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { select } from "../../controls/widgets.ts";
import { mathFont } from "../../marks/palette.ts";
import { type BookName, bookNames, bookTitles } from "../../scene/books.ts";
import { withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import { Dialog, field } from "../dialog.ts";
import * as pageWords from "../words.ts";
import { addressWith, linkTo, newSeed, readName } from "./address.ts";
import { Attempt } from "./attempt.ts";
import { plot, stateMarks } from "./picture.ts";
import { type Exercise, type ExerciseName, makeExercise } from "./problem.ts";
import { question } from "./question.ts";
import { sheet } from "./sheet.ts";
import styles from "./style.css";
import * as words from "./words.ts";
import { endingText, pointsTable, task, visitsTable } from "./writing.ts";

class ExerciseDialog {
  readonly #store: Store;
  readonly #dialog: Dialog;
  /** What the page prints while this is open. */
  readonly #sheet = Object.assign(document.createElement("div"), { className: "exercise sheet" });
  #attempt?: Attempt;
  #copying?: "done" | "refused";

  constructor(store: Store) {
    this.#store = store;
    this.#dialog = new Dialog(store, pageWords.exercise, () => this.#template());
    const { element } = this.#dialog;
    element.className = "exercise";
    for (const { style } of [element, this.#sheet]) style.setProperty("--math", mathFont);
    element.addEventListener("close", () => {
      this.#sheet.remove();
      history.replaceState(history.state, "", addressWith());
    });
    this.#dialog.open(styles);
  }

  /** `name` is called as part of the task, so that a bad link is reported in the dialog. */
  async pose(name: () => ExerciseName): Promise<void> {
    await this.#dialog.run(async (signal) => {
      const exercise = await makeExercise(name());
      signal.throwIfAborted();
      this.#attempt = new Attempt(exercise);
      this.#copying = undefined;
      render(sheet(exercise, this.#titleOf(exercise.book), this.#store.say), this.#sheet);
      document.body.append(this.#sheet);
      history.replaceState(history.state, "", addressWith(exercise));
    });
  }

  #titleOf(book?: BookName): string {
    return this.#store.say(book ? bookTitles[book] : words.standard);
  }

  readonly #onAnswer = (): void => {
    const { element, redraw } = this.#dialog;
    redraw();
    const wrong = element.querySelector<HTMLInputElement>("[aria-invalid=true]");
    wrong?.select();
    const next = element.querySelector<HTMLElement>(".answering :is(input, button)");
    // The focus moves on only when the control that had it is gone.
    (wrong ?? (element.contains(document.activeElement) ? undefined : next))?.focus();
  };

  #template(): TemplateResult {
    const { say, palette, scene } = this.#store;
    const attempt = this.#attempt;
    const book = attempt ? attempt.exercise.book : scene.view.book;
    const another = html`<button id="another" @click=${() => this.pose(() => ({ seed: newSeed(), book }))}>${say(words.another)}</button>`;
    if (!attempt) return html`<div class="row">${this.#dialog.error ? another : ""}</div>`;
    const { exercise, visit, done, reply, weights } = attempt;
    const marks = stateMarks(exercise, weights, palette, visit?.row);
    return html`<div class="row">${this.#bookPicker(exercise)}${another}</div>
      ${task(exercise, say)}
      <div class="problem">${pointsTable(exercise, say)}${plot(say(words.plot), palette, marks)}</div>
      <div class="answering note">
        ${visit ? question(attempt, visit.row, say, this.#onAnswer) : this.#ending(exercise)}
        <p role="status" class=${reply?.isWrong ? "error" : ""}>${keyed(reply, reply ? html`${say(reply.text)}` : "")}</p>
      </div>
      ${done > 0 ? visitsTable(exercise, say, exercise.key.slice(0, done)) : ""}${this.#handingOut(exercise)}`;
  }

  #bookPicker({ seed, book }: Exercise): TemplateResult {
    const choices = [undefined, ...bookNames].map((name) => [name ?? "", this.#titleOf(name)]);
    const choose = (chosen: string) =>
      this.pose(() => ({ seed, book: bookNames.find((name) => name === chosen) }));
    const label = this.#store.say(words.book);
    return field(label, select(label, choices, book ?? "", choose));
  }

  #ending(exercise: Exercise): TemplateResult {
    const { say } = this.#store;
    const open = () => {
      this.#store.open(withView(exercise.scene, { pace: "visit" }), { origin: { kind: "generated" } });
      this.#dialog.close();
    };
    return html`<p id="asked"><b>${endingText(exercise, say)}</b></p>
      <div class="row"><button class="primary" id="open-run" aria-describedby="asked" @click=${open}>${say(words.openInLab)}</button></div>`;
  }

  #handingOut(exercise: Exercise): TemplateResult {
    const { say } = this.#store;
    const link = linkTo(exercise);
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(link);
        this.#copying = "done";
      } catch {
        // Over plain http there is no clipboard, so the link is shown instead.
        this.#copying = "refused";
      }
      this.#dialog.redraw();
    };
    return html`<div class="row end"><small>${say(words.title, String(exercise.seed))}</small>
        <button id="copy-link" @click=${copy}>${say(this.#copying === "done" ? pageWords.copied : words.copyLink)}</button>
        <button id="print" @click=${() => print()}>${say(words.print)}</button></div>
      ${this.#copying === "refused" ? html`<p><a href=${link}>${link}</a></p>` : ""}`;
  }
}

/** Opens the exercise that an address asks for, or else a new one under the scene's book. */
export function openExercise(store: Store, asked?: URLSearchParams): Promise<void> {
  store.player.pause();
  return new ExerciseDialog(store).pose(() =>
    asked ? readName(asked) : { seed: newSeed(), book: store.scene.view.book },
  );
}
