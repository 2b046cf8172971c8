import { html } from "lit";
import { checkbox, inputOf, select } from "../controls/widgets.ts";
import type { PerceptronLab } from "../element/element.ts";
import type { Canvas } from "../marks/marks.ts";
import { encodeLink } from "../scene/link.ts";
import { withView } from "../scene/scene.ts";
import { type Text, text } from "../text/text.ts";
import { viewsOf } from "../views/list.ts";
import { Dialog } from "./dialog.ts";
import { type files, mostExportedUpdates, type Order, save } from "./export/files.ts";
import { iframeSnippet, pageLink, tagSnippet } from "./export/snippets.ts";
import * as words from "./words.ts";

/** Chat and mail programs cut longer links. */
const mostLinkLength = 8000;
const mostLinkCells = 50_000;

const isLocal = () => location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** The plot's size on screen, unless that is a phone's, which is too small to print well. */
function canvasOf({ shadowRoot, store }: PerceptronLab): Canvas {
  const { clientWidth: width = 0, clientHeight: height = 0 } = shadowRoot?.querySelector("[part=plot]") ?? {};
  const isLine = store.scene.data.columns === 1 && !store.scene.options.features;
  return {
    ...(width > 500 ? { width, height } : { width: 640, height: isLine ? 220 : 460 }),
    palette: store.palette,
  };
}

export function openShare(lab: PerceptronLab): void {
  const { store } = lab;
  const { say } = store;
  const offered = viewsOf(withView(store.scene, { views: undefined }), true);
  const pictured: Order["view"][] = [];
  store.player.isPlaying = false;
  let links: string[] | undefined;
  let isPlotOnly = false;
  let chosen = "plot";
  let copied = "";

  const snippet = (label: Text, content: string) => {
    const copy = async (event: Event) => {
      inputOf(event).parentElement?.querySelector("textarea")?.select();
      // Over plain http there is no clipboard, and the text is left selected for the user to copy.
      await navigator.clipboard?.writeText(content).then(
        () => {
          copied = content;
        },
        () => {},
      );
      dialog.redraw();
    };
    return html`<div class="snippet"><span>${say(label)}</span><textarea readonly rows="1" aria-label=${say(label)} .value=${content}></textarea>
      <button @click=${copy}>${say(copied === content ? words.copied : words.copy)}</button></div>`;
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
    const view = () => pictured.find(({ id }) => id === chosen) ?? pictured[0];
    const button = (name: keyof typeof files, label: string) =>
      html`<button data-file=${name} @click=${() => dialog.run((signal, report) => save(name, { store, view: view(), canvas: canvasOf(lab), signal, report }))}>${label}</button>`;
    const row = (label: Text, ...buttons: unknown[]) =>
      html`<div class="files" role="group" aria-label=${say(label)}><span>${say(label)}</span><div class="row">${buttons}</div></div>`;
    const views = pictured.filter(({ place }) => place || hasRun).map(({ id, title }) => [id, say(title)]);
    const setView = (name: string) => {
      chosen = name;
    };
    const most = mostExportedUpdates(snapshot);
    const cut =
      (snapshot.run.head?.updates ?? 0) > most ? html`<small>${say(words.firstUpdates, most)}</small>` : "";
    const ofRun = [
      row(words.animation, button("run.gif", "GIF")),
      row(
        text("Steps"),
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
        select(say(words.picture), views, chosen, setView),
        button("picture.svg", "SVG"),
        button("picture.png", "PNG"),
      ),
      hasRun ? ofRun : "",
      row(text("Points"), button("points.csv", "CSV")),
      row(words.scene, button("scene.json", "JSON"), button("figure.html", say(words.offlinePage))),
    ];
  };

  const dialog: Dialog = new Dialog(
    store,
    words.share,
    () => html`${addresses()}<hr>${pictured.length > 0 ? downloads() : ""}`,
  );
  dialog.open();
  dialog.run(async () => {
    const { scene } = store;
    const modules = await Promise.all(offered.map((view) => view.load()));
    pictured.push(
      ...modules.flatMap(({ drawing }, index) => (drawing ? { ...offered[index], drawing } : [])),
    );
    const scenes =
      scene.data.x.length > mostLinkCells
        ? []
        : [
            scene,
            withView(scene, { tab: scene.view.tab ?? offered.find(({ place }) => !place)?.id }),
            withView(scene, { views: ["plot"] }),
          ];
    links = await Promise.all(scenes.map(encodeLink));
  });
}
