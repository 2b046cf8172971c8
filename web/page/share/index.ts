import { html } from "lit";
import { inputOf, select } from "../../controls/widgets.ts";
import type { PerceptronLab } from "../../element/element.ts";
import { drawnViews } from "../../figure/drawn-views.ts";
import { standalonePalette, usualSize } from "../../figure/standalone.ts";
import type { Canvas } from "../../marks/marks.ts";
import { lastStep } from "../../run/frame.ts";
import { encodeLink } from "../../scene/link.ts";
import { fetchPreset } from "../../scene/presets.ts";
import { withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import type { Text } from "../../text/text.ts";
import { mainViewName, viewsOf } from "../../views/list.ts";
import { Dialog } from "../dialog.ts";
import { exampleLink } from "../example-link.ts";
import { type files, mostExportedSteps, type Order, save } from "../export/files.ts";
import { obstacleToLoop, trainingLoop } from "../export/python-loop.ts";
import { readableAttributes } from "../export/readable.ts";
import { pageLink } from "../export/snippets.ts";
import * as words from "../words.ts";
import { EmbedPart } from "./embed.ts";
import styles from "./style.css";

/** Chat and mail programs cut longer links. */
const mostLinkLength = 8000;
/** More numbers than this would make a tag of megabytes. */
const mostEmbeddedCells = 200_000;

const isLocal = () => location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** The plot's size on screen, unless that is a phone's, which is too small to print well. */
function canvasOf({ shadowRoot, store }: PerceptronLab, theme: string): Canvas {
  const { clientWidth: width = 0, clientHeight: height = 0 } = shadowRoot?.querySelector("[part=plot]") ?? {};
  return {
    ...(width > 500 ? { width, height } : usualSize(store.scene)),
    palette: standalonePalette(theme === "dark"),
  };
}

/** A link to a large scene whose points are an example's own. */
async function linkByName({ scene, document, say }: Store): Promise<string | undefined> {
  // Saved work has its points without having fetched them. Offline, there are still the files.
  await fetchPreset(document.origin.name ?? "").catch(() => {});
  const attributes = readableAttributes(scene, say);
  return attributes && exampleLink({ ...attributes, tab: scene.view.tab ?? "" });
}

export function openShare(lab: PerceptronLab): void {
  const { store } = lab;
  const { say } = store;
  const offered = viewsOf(withView(store.scene, { views: undefined }), true);
  const pictured: Order["view"][] = [];
  store.player.pause();
  /** Each stays unset for a scene that is too large for it. */
  let link: string | undefined;
  let embed: EmbedPart | undefined;
  /** Slides and papers are mostly white, whatever the system is. */
  let theme = "light";
  let chosen = mainViewName(store.scene);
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
    const tooLong = html`<p class="note">${say(words.tooLong)}</p>`;
    if (!embed) return tooLong;
    return html`${link ? part(words.link, words.aboutLink, snippet(words.link, pageLink(link, location.href))) : tooLong}
      ${part(words.embed, words.aboutEmbed, embed.template(snippet))}
      ${isLocal() ? html`<p class="note">${say(words.isLocal)}</p>` : ""}`;
  };

  /** A file waits for those asked for before it, since each may move about in the one run. */
  let saving: Promise<unknown> = Promise.resolve();
  const saveInTurn = (name: keyof typeof files, view: Order["view"]) => {
    const [before, canvas] = [saving, canvasOf(lab, theme)];
    saving = dialog.run(async (signal, report) => {
      await before;
      signal.throwIfAborted();
      await save(name, { store, view, canvas, signal, report });
    }, `${name} ${view.id} ${theme}`);
  };

  const downloads = () => {
    const snapshot = store.snapshot();
    const hasRun = !!snapshot.frame;
    const view = () => pictured.find(({ id }) => id === chosen) ?? pictured[0];
    const button = (name: keyof typeof files, label: string) =>
      html`<button data-file=${name} @click=${() => saveInTurn(name, view())}>${label}</button>`;
    const row = (label: Text, ...buttons: unknown[]) =>
      html`<div class="files" role="group" aria-label=${say(label)}><span>${say(label)}</span><div class="row">${buttons}</div></div>`;
    const views = pictured.filter(({ place }) => place || hasRun).map(({ id, title }) => [id, say(title)]);
    const setView = (name: string) => {
      chosen = name;
    };
    const themes = Object.entries(words.themeTitles).map(([name, title]) => [name, say(title)]);
    const setTheme = (name: string) => {
      theme = name;
    };
    const most = mostExportedSteps(snapshot);
    const cut =
      lastStep(snapshot.run, snapshot.scene.view.pace) > most
        ? html`<small>${say(words.firstUpdates, most)}</small>`
        : "";
    const obstacle = hasRun ? obstacleToLoop(snapshot.run) : undefined;
    const ofRun = [
      row(
        words.steps,
        button("steps.md", "Markdown"),
        button("steps.tex", "LaTeX"),
        button("steps.csv", "CSV"),
        cut,
        obstacle ? html`<small>${say(obstacle)}</small>` : button("loop.py", say(trainingLoop)),
      ),
      row(words.trainedModel, button("model.json", "JSON"), button("model.py", "Python")),
    ];
    const pictures = html`<div class="row">${select(say(words.picture), views, chosen, setView)}${select(say(words.theme), themes, theme, setTheme)}
      <span class="formats">${button("picture.png", "PNG")}${button("picture.svg", "SVG")}${hasRun ? button("run.gif", "GIF") : ""}</span></div>`;
    return html`${part(words.picture, words.aboutPicture, pictures)}
      <details class="part"><summary>${say(words.otherFiles)}</summary>${hasRun ? ofRun : ""}
        ${row(words.points, button("points.csv", "CSV"))}
        ${row(words.scene, button("scene.json", "JSON"), button("figure.html", say(words.offlinePage)))}</details>`;
  };

  const dialog: Dialog = new Dialog(store, words.share, () =>
    pictured.length > 0 ? [addresses(), downloads()] : "",
  );
  dialog.element.setAttribute("closedby", "any");
  dialog.open(styles);
  dialog.run(async () => {
    const { scene } = store;
    const encoded = scene.data.x.length <= mostEmbeddedCells ? await encodeLink(scene) : undefined;
    const shared = encoded ?? (await linkByName(store));
    if (shared) embed = new EmbedPart(store, encoded, dialog.redraw);
    if (shared && shared.length <= mostLinkLength) link = shared;
    pictured.push(...(await drawnViews(offered)));
  });
}
