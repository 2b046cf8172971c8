// The entry of embed.js: shows the scene after # in the address, with attributes from the query.
import type { PerceptronLab } from "../element/element.ts";
import { captions } from "../explain/captions.ts";

const lab = document.querySelector("perceptron-lab") as PerceptronLab;
const query = new URLSearchParams(location.search);
// With `fill`, the figure is the one that a tag would show, at the size of its frame.
const fillsFrame = query.has("fill");
lab.isFullPage = !fillsFrame;
lab.store.captions = captions;
document.body.classList.toggle("filled", fillsFrame);
const { observedAttributes } = customElements.get("perceptron-lab") as unknown as {
  observedAttributes: string[];
};

for (const [name, value] of query) {
  if (observedAttributes.includes(name)) lab.setAttribute(name, value);
}
// The page's own lang is there for its title; unless the query says otherwise, the browser's decides.
if (!lab.hasAttribute("lang")) lab.lang = "";
else document.documentElement.lang = lab.lang;
document.documentElement.dataset.theme = query.get("theme") ?? "";

const showLink = (): void => lab.setAttribute("scene", location.hash.slice(1));
addEventListener("hashchange", showLink);
showLink();
