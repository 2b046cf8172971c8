import { escapeMarkup } from "../../marks/svg.ts";

/** `link` is the text after # in a share link, and `page` is where the full page is served. */
export const pageLink = (link: string, page: string): string => new URL(`#${link}`, page).href;

export const figureTag = (link: string) => `<perceptron-lab scene="${link}"></perceptron-lab>`;

export function tagSnippet(link: string, page: string): string {
  return `<script src="${escapeMarkup(new URL("perceptron-lab.js", page).href)}" defer></script>\n${figureTag(link)}`;
}

export function iframeSnippet(link: string, page: string, height: number): string {
  const source = escapeMarkup(new URL(`embed.html#${link}`, page).href);
  return `<iframe src="${source}" title="Perceptron Lab" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>`;
}
