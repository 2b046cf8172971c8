import { html, render } from "lit";
import { checkbox } from "../../controls/widgets.ts";
import type { PerceptronLab } from "../../element/element.ts";
import { text } from "../../text/text.ts";
import { adoptStyles } from "../styles.ts";
import { followClicker } from "./clicker.ts";
import figureStyles from "./figure.css";
import { keepFitted } from "./fitting.ts";
import pageStyles from "./page.css";

/** The figure is laid out at about this size, and enlarged to fill the screen. */
const slide = { width: 1024, height: 576 };
/** A phone on its side shrinks the slide; an upright one stacks its parts. */
const zoomToFit = () =>
  innerWidth > innerHeight
    ? Math.min(innerWidth / slide.width, innerHeight / slide.height)
    : Math.max(1, innerWidth / 700);

function drawBar({ store }: PerceptronLab, bar: HTMLElement, leave: () => void): void {
  const { say, scene } = store;
  const setQuiz = (isOn: boolean) => store.look({ quiz: isOn || undefined });
  render(
    html`<label>${checkbox(!!scene.view.quiz, setQuiz)}${say(text("Hide answers"))}</label>
      <button id="leave" @click=${leave}>${say(text("Leave"))} <small>Esc</small></button>`,
    bar,
  );
}

/** Fills the screen with the plot, the neuron and the arithmetic; or the window, where that is refused. */
export function startPresenting(lab: PerceptronLab): void {
  if (lab.isPresented) return;
  const presenting = new AbortController();
  const { signal } = presenting;
  const leave = () => presenting.abort();
  const root = lab.shadowRoot as ShadowRoot;
  const bar = Object.assign(document.createElement("div"), { className: "row end presenting" });
  const scrolled = scrollY;
  const fit = () => document.body.style.setProperty("--zoom", String(zoomToFit()));

  adoptStyles(document, pageStyles, signal);
  adoptStyles(root, figureStyles, signal);
  lab.after(bar);
  lab.isPresented = true;
  fit();
  drawBar(lab, bar, leave);
  lab.drawNow();
  scrollTo(0, 0);
  root.querySelector<HTMLElement>("[role=status]")?.focus({ preventScroll: true });

  followClicker(lab.store, signal);
  addEventListener("resize", fit, { signal });
  keepFitted(root, signal);
  lab.addEventListener("scenechange", () => drawBar(lab, bar, leave), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { capture: true, signal });
  // In full screen the browser keeps Esc to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
  const filling = document.documentElement.requestFullscreen?.().catch(() => {});

  signal.addEventListener("abort", async () => {
    bar.remove();
    document.body.style.removeProperty("--zoom");
    lab.isPresented = false;
    lab.drawNow();
    root.querySelector<HTMLElement>(".more > summary")?.focus({ preventScroll: true });
    scrollTo(0, scrolled);
    await filling;
    if (document.fullscreenElement) await document.exitFullscreen();
  });
}
