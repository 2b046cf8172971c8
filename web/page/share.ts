import { html } from "lit";
import { checkbox, inputOf, select } from "../controls/widgets.ts";
import { tabsOf } from "../element/panel.ts";
import { tabs } from "../element/words.ts";
import { encodeLink } from "../scene/link.ts";
import { withView } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";
import type { Text } from "../text/text.ts";
import { Dialog } from "./dialog.ts";
import { type files, mostExportedUpdates, save } from "./export/files.ts";
import type { Pictured } from "./export/pictures.ts";
import { iframeSnippet, pageLink, tagSnippet } from "./export/snippets.ts";
import * as words from "./words.ts";

/** Chat and mail programs cut longer links. */
const mostLinkLength = 8000;
const mostLinkCells = 50_000;

const isLocal = () => location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function openShare(store: Store): void {
  const { say } = store;
  store.player.isPlaying = false;
  let links: string[] | undefined;
  let isPlotOnly = false;
  let view: Pictured = "plot";
  let copied = "";

  const snippet = (label: Text, text: string) => {
    const copy = async (event: Event) => {
      inputOf(event).parentElement?.querySelector("textarea")?.select();
      // Over plain http there is no clipboard, and the text is left selected for the user to copy.
      await navigator.clipboard?.writeText(text).then(
        () => {
          copied = text;
        },
        () => {},
      );
      dialog.redraw();
    };
    return html`<div class="snippet"><span>${say(label)}</span><textarea readonly rows="1" aria-label=${say(label)} .value=${text}></textarea>
      <button @click=${copy}>${say(copied === text ? words.copied : words.copy)}</button></div>`;
  };

  const addresses = () => {
    if (!links) return "";
    // In a post's narrow column a tab is shut unless the scene names it.
    const [whole, withTab, plotOnly] = links;
    if (!whole || whole.length > mostLinkLength) return html`<p class="note">${say(words.tooLong)}</p>`;
    const embedded = isPlotOnly ? plotOnly : withTab;
    const setPlotOnly = (isOn: boolean) => {
      isPlotOnly = isOn;
      dialog.redraw();
    };
    return html`${snippet(words.link, pageLink(whole, location.href))}${snippet(words.tag, tagSnippet(embedded, location.href))}
      ${snippet(words.iframe, iframeSnippet(embedded, location.href, isPlotOnly ? 640 : 960))}
      <label>${checkbox(isPlotOnly, setPlotOnly)}${say(words.plotOnly)}</label>
      ${isLocal() ? html`<p class="note">${say(words.isLocal)}</p>` : ""}`;
  };

  const downloads = () => {
    const snapshot = store.snapshot();
    const hasRun = !!snapshot.frame;
    const button = (name: keyof typeof files, label: string) =>
      html`<button data-file=${name} @click=${() => dialog.run((signal, report) => save(name, { store, view, signal, report }))}>${label}</button>`;
    const row = (label: Text, ...buttons: unknown[]) =>
      html`<div class="files" role="group" aria-label=${say(label)}><span>${say(label)}</span><div class="row">${buttons}</div></div>`;
    const others = tabsOf(store).filter((tab) => tab !== "compare" && hasRun);
    const views = [["plot", say(words.plot)], ...others.map((tab) => [tab, say(tabs[tab])])];
    const setView = (name: string) => {
      view = name as Pictured;
    };
    const most = mostExportedUpdates(snapshot);
    const cut =
      (snapshot.run.head?.updates ?? 0) > most ? html`<small>${say(words.firstUpdates, most)}</small>` : "";
    const ofRun = [
      row(words.animation, button("run.gif", "GIF")),
      row(
        tabs.steps,
        button("steps.md", "Markdown"),
        button("steps.tex", "LaTeX"),
        button("steps.csv", "CSV"),
        cut,
      ),
      row(words.trainedModel, button("model.json", "JSON"), button("model.py", "Python")),
    ];
    return [
      row(
        words.picture,
        select(say(words.picture), views, view, setView),
        button("picture.svg", "SVG"),
        button("picture.png", "PNG"),
      ),
      hasRun ? ofRun : "",
      row(tabs.points, button("points.csv", "CSV")),
      row(words.scene, button("scene.json", "JSON"), button("figure.html", say(words.offlinePage))),
    ];
  };

  const dialog: Dialog = new Dialog(store, words.share, () => html`${addresses()}<hr>${downloads()}`);
  dialog.open();
  dialog.run(async () => {
    const { scene } = store;
    const scenes =
      scene.data.x.length > mostLinkCells
        ? []
        : [
            scene,
            withView(scene, { tab: scene.view.tab ?? tabsOf(store)[0] }),
            withView(scene, { views: ["plot"] }),
          ];
    links = await Promise.all(scenes.map(encodeLink));
  });
}
