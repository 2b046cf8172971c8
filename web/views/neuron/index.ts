import { html } from "lit";
import type { Panel } from "../view.ts";

export const createPanel = (): Panel => ({
  template: () => html`<div part="neuron" .style=${"height:246px"}></div>`,
});
