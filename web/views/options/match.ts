// Match my table: the typed rows, and the conventions that give them.
import { html, type TemplateResult } from "lit";
import { hint, inputOf } from "../../controls/widgets.ts";
import type { Options } from "../../engine/options.ts";
import { givingWay } from "../../engine/rules.ts";
import { inSlices } from "../../engine/slices.ts";
import { namingControls } from "../../explain/errors.ts";
import { type Layout, type Match, type Matches, matchTable, notationOf } from "../../run/match.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Scene, withOptions, withView } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Store } from "../../store/store.ts";
import { type Say, sayError, type Text, text } from "../../text/text.ts";
import { classCount, fields, labelOf, type Name } from "./change.ts";
import { control } from "./control.ts";
import * as words from "./words.ts";

const about = text(
  "Put your book's points on the plot, or type them under Points. Then give its start and rate.",
);
const rowsLabel = text("The weights in the first rows of its table");
const rowsHelp = text(
  "One row a line, for each update or for each visit. The bias may be first or last, or be θ.",
);
const searching = text("Trying the conventions…");
const allAgree = text("These give every row. Choose one to use it.");
const someAgree = text("No conventions give row {0}. These agree up to row {1}.");
const noneAgree = text(
  "No conventions give the first row. Check the points, their order, the start and the rate.",
);
const paces = { update: text("a row for each update"), visit: text("a row for each visit") };
const layouts: Record<Layout, Text> = {
  "b last": text("bias last"),
  "b first": text("bias first"),
  "θ last": text("θ last"),
  "θ first": text("θ first"),
  "no bias": text("weights only"),
};

/** Such as "Bias: fixed". */
function settingText(say: Say, name: Name, value: unknown): string {
  const choice = fields[name].names?.[String(value)];
  return say(text("{0}: {1}"), say(labelOf(name)), choice ? say(choice) : String(value));
}

function withMatch(scene: Scene, { options, layout, pace }: Match, classes: number): Scene {
  const next = withOptions(scene, { ...options, ...(scene.options.kernel && { kernel: undefined }) });
  const notation = layout === "no bias" ? scene.view.notation : notationOf[layout];
  const written = withView(next, { notation, pace, weights: undefined, tab: "steps" });
  return markChosen(
    { ...written, options: givingWay(next.options, ["epochs"], classes) },
    ...Object.keys(options),
  );
}

/** The content of the sheet. It searches again whenever the rows or the scene change. */
export function createMatcher(store: Store, onChosen: () => void): (snapshot: Snapshot) => TemplateResult {
  let typed = "";
  let search:
    | { scene: Scene; typed: string; stop: AbortController; found?: Matches; error?: unknown }
    | undefined;

  function searchFor(scene: Scene) {
    if (search?.typed === typed && search.scene.data === scene.data && search.scene.options === scene.options)
      return search;
    search?.stop.abort();
    const started = { scene, typed, stop: new AbortController() };
    inSlices(matchTable(scene, typed), started.stop)
      .then(
        (found) => Object.assign(started, { found }),
        (error) => Object.assign(started, { error }),
      )
      .then(store.redraw);
    search = started;
    return search;
  }

  function choice(snapshot: Snapshot, match: Match): TemplateResult {
    const { say } = snapshot;
    const named = Object.entries(match.options).filter(([, value]) => value !== undefined);
    const settings = named.map(([name, value]) => settingText(say, name as keyof Options, value));
    const choose = () => {
      store.edit(withMatch(store.scene, match, classCount(snapshot)));
      onChosen();
    };
    return html`<button @click=${choose}><b>${settings.join(" · ") || say(words.standard)}</b>
      <small>${say(paces[match.pace])} · ${say(layouts[match.layout])}</small></button>`;
  }

  function results(snapshot: Snapshot): TemplateResult {
    const { say } = snapshot;
    const { found, error } = searchFor(snapshot.scene);
    if (error) return html`<p class="error">${sayError(store.language, namingControls(error))}</p>`;
    if (!found) return html`<p class="hint">${say(searching)}</p>`;
    const { rows, agreed, matches } = found;
    const verdict =
      agreed === rows ? say(allAgree) : agreed > 0 ? say(someAgree, agreed + 1, agreed) : say(noneAgree);
    return html`<p>${verdict}</p>${matches.map((match) => choice(snapshot, match))}`;
  }

  const type = (event: Event) => {
    typed = inputOf(event).value;
    store.redraw();
  };
  return (snapshot) => html`<div class="groups match">${hint(store.say(about))}
    ${control(store, snapshot, "start")}${control(store, snapshot, "rate")}
    <label class="rows">${store.say(rowsLabel)}<small>${store.say(rowsHelp)}</small>
      <textarea rows="4" spellcheck="false" autocomplete="off" .value=${typed} @input=${type}></textarea></label>
    <div class="matches" aria-live="polite">${typed.trim() ? results(snapshot) : ""}</div></div>`;
}
