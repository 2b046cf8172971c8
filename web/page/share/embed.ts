// The Embed part of the Share dialog: what the figure holds, a preview of it, and the code to paste.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import { reservedStyle } from "../../element/size.ts";
import { type Scene, withView } from "../../scene/scene.ts";
import { controlNames, layerNames } from "../../scene/shape.ts";
import { viewTable } from "../../scene/view.ts";
import type { Store } from "../../store/store.ts";
import type { Text } from "../../text/text.ts";
import { canBeTab, chosenTab, mainViewName, viewNames, viewsOf } from "../../views/list.ts";
import { type Attributes, readableAttributes } from "../export/readable.ts";
import { iframeSnippet, tagSnippet } from "../export/snippets.ts";
import * as words from "../words.ts";
import { switchGroup, toggles } from "./switches.ts";

const widths = { post: 680, phone: 343 };
/** Firefox refuses longer addresses. */
const mostAddressLength = 1e6;
/** The dialog's margins, borders and padding. */
const dialogEdges = 56;

/** How tall this style makes a box in a post. */
function heightInPost(style: string): number {
  const column = document.body.appendChild(document.createElement("div"));
  column.style.cssText = `position:fixed;visibility:hidden;width:${widths.post}px`;
  const box = column.appendChild(document.createElement("div"));
  box.style.cssText = style;
  const height = box.offsetHeight;
  column.remove();
  return height;
}

export class EmbedPart {
  readonly #store: Store;
  readonly #link?: string;
  readonly #redraw: () => void;
  readonly #readable?: Attributes;
  /** The page's scene, in the shape that the switches give it. */
  #scene: Scene;
  #isOpen = false;
  #width: keyof typeof widths = innerWidth < widths.post ? "phone" : "post";
  #theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

  /** `link` holds the store's scene. Without one, the scene must be a fetched example, which the tag names. */
  constructor(store: Store, link: string | undefined, redraw: () => void) {
    const { scene, say } = store;
    this.#store = store;
    this.#link = link;
    this.#redraw = redraw;
    const unshaped = { views: undefined, controls: undefined, hide: undefined };
    this.#readable = readableAttributes(withView(scene, unshaped), say);
    const { views, tab } = scene.view;
    this.#scene = withView(scene, { views: views ?? [mainViewName(scene), ...(tab ? [tab] : [])] });
  }

  /** `snippet` shows a text with a button that copies it. */
  template(snippet: (label: Text, content: string) => unknown): unknown {
    const { say, language } = this.#store;
    const style = reservedStyle(this.#scene);
    const link = this.#link;
    const source = this.#readable ?? { scene: link ?? "" };
    const inFrame = { ...this.#shape(false), lang: language, theme: this.#theme };
    const tag = tagSnippet({ ...source, ...this.#shape(!!this.#readable), style }, location.href, !link);
    const frame =
      link &&
      link.length < mostAddressLength &&
      iframeSnippet(link, inFrame, location.href, { style, height: heightInPost(style) });
    const onToggle = (event: Event) => {
      const details = event.target as HTMLDetailsElement;
      this.#isOpen = details.open;
      this.#redraw();
      if (details.open) details.scrollIntoView();
    };
    return html`${snippet(words.tag, tag)}${frame ? snippet(words.iframe, frame) : ""}
      <details class="shaping" @toggle=${onToggle}><summary>${say(words.previewAndAdjust)}</summary>
        ${this.#isOpen ? html`<div class="workshop">${this.#switches()}${this.#preview(style)}</div>` : ""}</details>`;
  }

  /** The switches as attributes. Over a link, one also has to undo what the link says. */
  #shape(isReadable: boolean): Attributes {
    const { view } = this.#scene;
    const written = (["views", "controls", "hide"] as const).flatMap((name) => {
      if (view[name]) return [[name, viewTable[name].write(view[name])]];
      return !isReadable && this.#store.scene.view[name] ? [[name, ""]] : [];
    });
    const tabs = viewsOf(this.#scene, false).filter(canBeTab);
    const needsTab = isReadable && tabs.length > 1;
    return { ...Object.fromEntries(written), ...(needsTab && { tab: chosenTab(this.#scene, false)?.id }) };
  }

  #switches(): unknown {
    const { say } = this.#store;
    const { views = [], controls = controlNames, hide = [] } = this.#scene.view;
    const change = (view: Scene["view"]) => {
      this.#scene = withView(this.#scene, view);
      this.#redraw();
    };
    const offered = viewsOf(withView(this.#scene, { views: viewNames }), false);
    const titles = Object.fromEntries(offered.map(({ id, title }) => [id, title]));
    const others = (names: readonly string[]) => layerNames.filter((name) => !names.includes(name));
    // Images take the plot's place only where they are named first.
    const main = mainViewName(this.#scene);
    const setViews = (on: string[]) =>
      change(
        on.length > 0
          ? { views: on.toSorted((one, other) => Number(other === main) - Number(one === main)) }
          : {},
      );
    const setControls = (on: string[]) =>
      change({ controls: on.length < controlNames.length ? on : undefined });
    const setLayers = (on: string[]) =>
      change({ hide: on.length < layerNames.length ? others(on) : undefined });
    return html`<div class="switches">
      ${switchGroup(say, words.views, titles, views, setViews)}
      ${switchGroup(say, words.controls, words.controlTitles, controls, setControls)}
      ${views.includes("plot") ? switchGroup(say, words.inThePlot, words.layerTitles, others(hide), setLayers) : ""}</div>`;
  }

  #preview(style: string): unknown {
    const { say } = this.#store;
    const width = widths[this.#width];
    const setWidth = (name: string) => {
      this.#width = name as keyof typeof widths;
      this.#redraw();
    };
    const setTheme = (name: string) => {
      this.#theme = name;
      this.#redraw();
    };
    const column = { width: `${width}px`, zoom: Math.min(1, (innerWidth - dialogEdges) / width) };
    return html`<div class="embed-preview">
      <div class="row">
        <div class="segments">${toggles(say, words.widthTitles, [this.#width], setWidth)}</div>
        <div class="segments">${toggles(say, words.themeTitles, [this.#theme], setTheme)}</div></div>
      <div class="column" style=${styleMap(column)}>
        <perceptron-lab theme=${this.#theme} .style=${style} .scene=${guard([this.#scene], () => this.#scene)}></perceptron-lab></div></div>`;
  }
}
