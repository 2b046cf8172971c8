// The Embed part of the Share dialog.
import { html } from "lit";
import { checkbox } from "../controls/widgets.ts";
import { encodeLink } from "../scene/link.ts";
import { type Scene, withView } from "../scene/scene.ts";
import type { Say, Text } from "../text/text.ts";
import { iframeSnippet, tagSnippet } from "./export/snippets.ts";
import * as words from "./words.ts";

/** Resolves to the part's template. `snippet` shows a text with a button that copies it. */
export async function embedPart(
  scene: Scene,
  firstTab: string | undefined,
  say: Say,
  snippet: (label: Text, content: string) => unknown,
  redraw: () => void,
): Promise<() => unknown> {
  // In a post's narrow column a tab is shut unless the scene names it.
  const views = [{ tab: scene.view.tab ?? firstTab }, { views: ["plot"] }];
  const [withTab, plotOnly] = await Promise.all(views.map((view) => encodeLink(withView(scene, view))));
  let isPlotOnly = false;
  const setPlotOnly = (isOn: boolean) => {
    isPlotOnly = isOn;
    redraw();
  };
  return () => {
    const link = isPlotOnly ? plotOnly : withTab;
    return html`${snippet(words.tag, tagSnippet(link, location.href))}
      ${snippet(words.iframe, iframeSnippet(link, location.href, isPlotOnly ? 640 : 960))}
      <label>${checkbox(isPlotOnly, setPlotOnly)}${say(words.plotOnly)}</label>`;
  };
}
