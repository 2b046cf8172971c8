// Turns web/articles/*.md into pages of the site, as any author's static site would.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { parse } from "node-html-parser";
import { build } from "rolldown";
import { forPackage } from "./bundle.mjs";
import { root } from "./shell.mjs";

const translations = [
  { name: "article", lang: "en", label: "English" },
  { name: "article.ja", lang: "ja", label: "日本語" },
  { name: "article.zh", lang: "zh", label: "中文" },
];
const pictureSize = { width: 480, height: 360 };

const markdown = new MarkdownIt({ html: true });
const { escapeHtml } = markdown.utils;
// A block of HTML is an example: it runs beside its own source.
markdown.renderer.rules.fence = (tokens, index) => {
  const { info, content } = tokens[index];
  const source = `<pre><code>${escapeHtml(content.trim())}</code></pre>`;
  return info === "html" ? `<div class="example"><div>${content}</div>${source}</div>` : source;
};

/** @param {string} name */
const read = (name) => parse(markdown.render(readFileSync(join(root, `web/articles/${name}.md`), "utf8")));

/** @param {{ lang: string, kind: string, links?: string }} page @param {import("node-html-parser").HTMLElement} body */
const html = ({ lang, kind, links }, body) => `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${body.querySelector("h1")?.innerHTML}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="article.css">
<script src="perceptron-lab.js" defer></script>
<body class="${kind}">
<header><a href="index.html">Perceptron Lab</a>${links ? `<nav>${links}</nav>` : ""}</header>
<main>
${body}</main>
`;

/** @returns {Promise<(attributes: object) => Promise<string>>} */
async function loadRenderSvg() {
  const dir = join(root, "build/figure");
  await build({ ...forPackage(), input: "web/figure/index.ts", output: { dir, cleanDir: true } });
  return (await import(pathToFileURL(join(dir, "index.js")).href)).renderSvg;
}

/** @param {string} site */
export async function buildArticles(site) {
  const renderSvg = await loadRenderSvg();
  mkdirSync(join(site, "pictures"));
  for (const { name, lang } of translations) {
    const body = read(name);
    // Each figure's picture shows until the script has come, and in its place without one.
    for (const figure of body.querySelectorAll("perceptron-lab")) {
      const leader = body.getElementById(figure.attributes.for ?? "");
      const { id, class: _, for: __, ...attributes } = { ...leader?.attributes, ...figure.attributes };
      const file = `pictures/${id}.${lang}.svg`;
      const svg = await renderSvg({ ...attributes, ...pictureSize, lang, theme: "auto" });
      writeFileSync(join(site, file), svg);
      figure.innerHTML = `<img src="${file}" alt="${escapeHtml(attributes.alt)}" loading="lazy">`;
    }
    const links = translations.map(
      (other) =>
        `<a href="${other.name}.html" lang="${other.lang}"${other.name === name ? ' aria-current="page"' : ""}>${other.label}</a>`,
    );
    writeFileSync(join(site, `${name}.html`), html({ lang, kind: "article", links: links.join("") }, body));
  }
  writeFileSync(join(site, "examples.html"), html({ lang: "en", kind: "examples" }, read("examples")));
}
