import { escapeMarkup } from "../../marks/svg.ts";

/** `link` is the text after # in a share link, and `page` is where the full page is served. */
export const pageLink = (link: string, page: string): string => new URL(`#${link}`, page).href;

const figureTag = (link: string) => `<perceptron-lab scene="${link}"></perceptron-lab>`;

export function tagSnippet(link: string, page: string): string {
  return `<script src="${escapeMarkup(new URL("perceptron-lab.js", page).href)}" defer></script>\n${figureTag(link)}`;
}

export function iframeSnippet(link: string, page: string, height: number): string {
  const source = escapeMarkup(new URL(`embed.html#${link}`, page).href);
  return `<iframe src="${source}" title="Perceptron Lab" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>`;
}

/** One file that needs no other. `script` is perceptron-lab.js, as the function that it is wrapped in. */
export function offlinePage(link: string, script: string): string {
  // Either of these would end or derail an inline script, and both occur only inside strings.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return [
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    '<title>Perceptron Lab</title><link rel="icon" href="data:,">',
    "<style>body{color-scheme:light dark;color:CanvasText;background:Canvas;font-family:system-ui,sans-serif;max-width:1160px;margin:16px auto;padding:0 12px}</style>",
    figureTag(link),
    `<script>(${inline})()</script>`,
  ].join("\n");
}
