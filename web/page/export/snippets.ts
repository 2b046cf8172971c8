import { escapeMarkup, tag } from "../../marks/svg.ts";
import type { Attributes } from "./readable.ts";

/** `link` is the text after # in a share link, and `page` is where the full page is served. */
export const pageLink = (link: string, page: string): string => new URL(`#${link}`, page).href;

export const figureTag = (attributes: Attributes): string => tag("perceptron-lab", attributes);

/** An example that is fetched comes only by modules. */
export function tagSnippet(attributes: Attributes, page: string, needsModules = false): string {
  const [file, kind] = needsModules ? ["module/element.js", 'type="module"'] : ["perceptron-lab.js", "defer"];
  return `${figureTag(attributes)}\n<script src="${escapeMarkup(new URL(file, page).href)}" ${kind}></script>`;
}

/** The figure fills the frame, which `style` sizes. `height` serves where a host strips styles. */
export function iframeSnippet(
  link: string,
  attributes: Attributes,
  page: string,
  { style, height }: { style: string; height: number },
): string {
  // Left as they are, the ampersands keep the address fit to paste elsewhere. No name here starts an entity.
  const query = new URLSearchParams({ fill: "true", ...attributes });
  const source = `${escapeMarkup(new URL("embed.html", page).href)}?${query}#${link}`;
  const own = /(^|;)height:/.test(style) ? style : `height:auto;${style}`;
  const size = `width="100%" height="${height}" style="border:0;${escapeMarkup(own)}"`;
  return `<iframe src="${source}" title="Perceptron Lab" ${size} loading="lazy"></iframe>`;
}
