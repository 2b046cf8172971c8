import { html } from "lit";
import { inputOf, select } from "../controls/widgets.ts";
import type { PerceptronLab } from "../element/element.ts";
import type { Canvas } from "../marks/marks.ts";
import { lastStep } from "../run/frame.ts";
import { encodeLink } from "../scene/link.ts";
import { withView } from "../scene/scene.ts";
import { type Text, text } from "../text/text.ts";
import { viewsOf } from "../views/list.ts";
import { Dialog } from "./dialog.ts";
import { type files, mostExportedSteps, type Order, save } from "./export/files.ts";
import { pageLink } from "./export/snippets.ts";
import { embedPart } from "./share-embed.ts";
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
  /** Both stay unset for a scene that is too large for a link. */
  let link: string | undefined;
  let embed: (() => unknown) | undefined;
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
    const isLink = label === words.link;
    return html`<div class="snippet">${isLink ? "" : html`<span>${say(label)}</span>`}
      <textarea readonly rows="1" aria-label=${say(label)} .value=${content}></textarea>
      <button class=${isLink ? "primary" : ""} @click=${copy}>${say(copied === content ? words.copied : words.copy)}</button></div>`;
  };

  const part = (title: Text, about: Text, content: unknown) =>
    html`<section class="part"><h3>${say(title)} <small>${say(about)}</small></h3>${content}</section>`;

  const addresses = () => {
    if (!link) return html`<p class="note">${say(words.tooLong)}</p>`;
    return html`${part(words.link, words.aboutLink, snippet(words.link, pageLink(link, location.href)))}
      ${part(words.embed, words.aboutEmbed, embed?.())}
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
    const most = mostExportedSteps(snapshot);
    const cut =
      lastStep(snapshot.run, snapshot.scene.view.pace) > most
        ? html`<small>${say(words.firstUpdates, most)}</small>`
        : "";
    const ofRun = [
      row(
        text("Steps"),
        button("steps.md", "Markdown"),
        button("steps.tex", "LaTeX"),
        button("steps.csv", "CSV"),
        cut,
      ),
      row(words.trainedModel, button("model.json", "JSON"), button("model.py", "Python")),
    ];
    const pictures = html`<div class="row">${select(say(words.picture), views, chosen, setView)}
      ${button("picture.png", "PNG")}${button("picture.svg", "SVG")}${hasRun ? button("run.gif", "GIF") : ""}</div>`;
    return html`${part(words.picture, words.aboutPicture, pictures)}
      <details class="part"><summary>${say(words.otherFiles)}</summary>${hasRun ? ofRun : ""}
        ${row(text("Points"), button("points.csv", "CSV"))}
        ${row(words.scene, button("scene.json", "JSON"), button("figure.html", say(words.offlinePage)))}</details>`;
  };

  const dialog: Dialog = new Dialog(store, words.share, () =>
    pictured.length > 0 ? [addresses(), downloads()] : "",
  );
  dialog.element.setAttribute("closedby", "any");
  dialog.open();
  dialog.run(async () => {
    const { scene } = store;
    const encoded = scene.data.x.length > mostLinkCells ? undefined : await encodeLink(scene);
    if (encoded && encoded.length <= mostLinkLength) {
      link = encoded;
      embed = await embedPart(scene, offered.find(({ place }) => !place)?.id, say, snippet, dialog.redraw);
    }
    const modules = await Promise.all(offered.map((view) => view.load()));
    pictured.push(
      ...modules.flatMap(({ drawing }, index) => (drawing ? { ...offered[index], drawing } : [])),
    );
  });
}
