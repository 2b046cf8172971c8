import type { PerceptronLab } from "../element/element.ts";

/** Canvases are not repainted for print, so the figure takes the paper's size and colours just before. */
export function layOutWhenPrinted(lab: PerceptronLab): void {
  const { classList } = document.documentElement;
  addEventListener("beforeprint", () => {
    // It keeps its columns, and with them the views that are on screen.
    classList.toggle("in-columns", !!lab.shadowRoot?.querySelector(".beside, .wide"));
    classList.add("printing");
    // A long table measures its room in one drawing, and fills it in the next.
    lab.drawNow();
    lab.drawNow();
  });
  addEventListener("afterprint", () => {
    classList.remove("printing", "in-columns");
    lab.drawNow();
  });
}
