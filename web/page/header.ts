import { html, render } from "lit";
import { glyph } from "../controls/icons.ts";
import { menu } from "../controls/menu.ts";
import { select } from "../controls/widgets.ts";
import type { Store } from "../store/store.ts";
import { shownTitle } from "./titles.ts";
import * as words from "./words.ts";

/** As in site.css. */
export const phoneWidth = matchMedia("(max-width: 640px)");

const languageNames = [
  ["en", "English"],
  ["ja", "日本語"],
  ["zh", "中文"],
];
const shortNames = { en: "EN", ja: "日本語", zh: "中文" };
const bars = html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d="M5 7h14M5 12h14M5 17h14"></path></svg>`;

export interface HeaderActions {
  examples(): void;
  open(): void;
  share(): void;
  chooseLanguage(code: string): void;
}

export function drawHeader(store: Store, actions: HeaderActions): void {
  const { say, language } = store;
  const title = shownTitle(store);
  const learn = html`<a href=${language === "en" ? "article.html" : `article.${language}.html`} title=${say(words.article)}>${say(words.learn)}</a>`;
  const examples = html`<button id="examples" class="quiet" @click=${actions.examples}>${say(words.examples)}</button>`;
  const rest = html`<button id="open" class="quiet" title=${say(words.openData)} @click=${actions.open}>${say(words.open)}</button>
    <button id="share" class="primary" @click=${actions.share}>${say(words.share)}</button>
    <div class="language"><span aria-hidden="true">${shortNames[language]}${glyph("down")}</span>
      ${select(say(words.language), languageNames, language, actions.chooseLanguage)}</div>`;
  render(
    phoneWidth.matches ? [examples, menu("", say(words.menu), bars, [learn, rest])] : [learn, examples, rest],
    document.getElementById("menus") as HTMLElement,
  );
  for (const [id, textContent] of Object.entries({ title, tagline: say(words.tagline) }))
    Object.assign(document.getElementById(id) as HTMLElement, { textContent });
  document.title = `${title} · Perceptron Lab`;
}
