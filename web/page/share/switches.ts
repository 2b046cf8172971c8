import { html } from "lit";
import type { Say, Text } from "../../text/text.ts";
import * as words from "../words.ts";

type Titles = Record<string, Text>;

/** A button for each name, of which those that are `on` are pressed. */
export const toggles = (say: Say, titles: Titles, on: readonly string[], press: (name: string) => void) =>
  Object.entries(titles).map(
    ([name, title]) =>
      html`<button data-switch=${name} aria-pressed=${on.includes(name)} @click=${() => press(name)}>${say(title)}</button>`,
  );

/** One line that says what is on, and opens to the switches. Opening one group shuts the others. */
export function switchGroup(
  say: Say,
  title: Text,
  titles: Titles,
  on: readonly string[],
  choose: (on: string[]) => void,
): unknown {
  const names = Object.keys(titles);
  const chosen = names.filter((name) => on.includes(name));
  const listed = chosen.map((name) => say(titles[name])).join(" · ");
  const summary = chosen.length === names.length ? say(words.allOn) : listed || say(words.noneOn);
  const press = (pressed: string) => choose(names.filter((name) => on.includes(name) !== (name === pressed)));
  return html`<details name="switches"><summary>${say(title)}<small>${summary}</small></summary>
    <div class="row" role="group" aria-label=${say(title)}>${toggles(say, titles, on, press)}</div></details>`;
}
