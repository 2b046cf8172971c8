// The entry of embed.js: shows the scene after # in the address, with attributes from the query.
import type { PerceptronLab } from "../element/element.ts";

const lab = document.querySelector("perceptron-lab") as PerceptronLab;
lab.isFullPage = true;
const { observedAttributes } = customElements.get("perceptron-lab") as unknown as {
  observedAttributes: string[];
};

for (const [name, value] of new URLSearchParams(location.search)) {
  if (observedAttributes.includes(name)) lab.setAttribute(name, value);
}
// The page's own lang is there for its title; unless the query says otherwise, the browser's decides.
if (!lab.hasAttribute("lang")) lab.lang = "";

const showLink = (): void => lab.setAttribute("scene", location.hash.slice(1));
addEventListener("hashchange", showLink);
showLink();
