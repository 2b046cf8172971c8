import { html, render } from "lit";
import type { Label } from "../engine/labels.ts";
import type { Model } from "../engine/model.ts";
import { engine, loadEngine } from "../engine/module.ts";
import type { Data } from "../engine/rows.ts";
import { attributeNames } from "../scene/attributes.ts";
import { toData, toDataset } from "../scene/dataset.ts";
import { withNewData } from "../scene/rows.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { cleared } from "../scene/settings.ts";
import { prefersStillness } from "../store/player.ts";
import { Store } from "../store/store.ts";
import { loadFigureWords } from "../text/catalogues.ts";
import { chooseLanguage, sayError } from "../text/text.ts";
import { onUndoKey } from "../views/plot/keyboard.ts";
import { PointerInput } from "../views/plot/pointer.ts";
import { followStep } from "../views/steps/index.ts";
import { layout } from "./layout.ts";
import { paintViews } from "./paint.ts";
import { AttributeSource } from "./source.ts";
import css from "./style.css";
import { applyTheme, readTheme } from "./theme.ts";
import { TypingGuard } from "./typing.ts";

// So that a server can import this module while it renders a page.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);
let sheet: CSSStyleSheet | undefined;

/** A perceptron that trains on the points in its attributes, or on those that its reader draws. */
export class PerceptronLab extends Base {
  static readonly observedAttributes = attributeNames;

  /** @internal The full page works on this. */
  readonly store: Store = new Store(
    () => this.#schedule(),
    () => this.dispatchEvent(new Event("scenechange")),
  );
  readonly #source = new AttributeSource(this, this.store);
  readonly #pointer = new PointerInput(this.store);
  readonly #typing = new TypingGuard(() => this.#schedule());
  readonly #root = document.createElement("div");
  #watching?: AbortController;
  #isOnScreen = false;
  #frame = 0;
  #blocked?: unknown;
  #announced?: Model;
  #awaitsAutoplay = false;

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(Object.assign(document.createElement("div"), { className: "natural-width" }), this.#root);
    this.#root.className = "root";
    this.#root.addEventListener("keydown", (event) => onUndoKey(this.store, event));
    // The stylesheet gives the inherited colour a transition, which is how a host's change of theme is heard.
    this.#root.addEventListener("transitionend", () => this.#schedule());
  }

  /** The points and their labels. Setting it can be undone, and keeps the options. */
  get data(): { x: number[][]; y: Label[] } {
    return toData(this.scene.data);
  }

  set data(data: Data | null | undefined) {
    // This is how a framework takes a property away.
    if (data === undefined || data === null) {
      this.#source.note("points");
      this.#schedule();
      return;
    }
    this.scene = withView(withNewData(this.scene, toDataset(data)), { range: undefined });
    this.#source.noteSettings();
  }

  /** The points, the options and the view, as one immutable value. */
  get scene(): Scene {
    this.#source.sync();
    return this.store.scene;
  }

  /** Text is a link, as in the attribute: React and Vue set a property where the element has one. */
  set scene(scene: Scene | string | null | undefined) {
    if (!scene || typeof scene === "string") {
      if (scene) this.setAttribute("scene", scene);
      else this.removeAttribute("scene");
      this.#source.note("scene");
      this.#schedule();
      return;
    }
    this.#source.overrule();
    if (this.store.run) this.store.edit(scene);
    else this.store.show(scene);
  }

  /** The model of the present scene's textbook run, or null until that has ended. */
  get result(): Model | null {
    this.#source.sync();
    return (!this.#source.error && !this.#source.isWaiting && this.store.currentRun?.result) || null;
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "autoplay") this.#awaitsAutoplay = now !== null && now !== "false";
    this.#source.note(name);
    this.#schedule();
  }

  connectedCallback(): void {
    // A property set before this script ran would hide the accessor.
    for (const name of ["scene", "data"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete (this as Partial<this>)[name];
      this.store.attempt(() => Object.assign(this, { [name]: value }));
    }
    // The module loads while the browser works out what is on screen.
    loadEngine()
      .catch((error) => {
        this.#blocked = error;
      })
      .then(() => this.#draw());
    const sight = new IntersectionObserver(
      (entries) => this.#setOnScreen(entries[entries.length - 1].isIntersecting),
      {
        rootMargin: "200px",
      },
    );
    const size = new ResizeObserver(() => this.#schedule());
    const language = new MutationObserver(() => this.#schedule());
    sight.observe(this);
    size.observe(this);
    language.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    signal.onabort = () => {
      for (const observer of [sight, size, language]) observer.disconnect();
    };
    this.#typing.watch(this.#root, signal);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#schedule(), { signal });
    // Zooming the page changes the pixel ratio, and perhaps nothing else.
    addEventListener("resize", () => this.#schedule(), { signal });
  }

  disconnectedCallback(): void {
    this.#watching?.abort();
    this.#setOnScreen(false);
    this.store.release();
  }

  #setOnScreen(isOnScreen: boolean): void {
    this.#isOnScreen = isOnScreen && this.isConnected;
    if (!this.#isOnScreen) this.store.run?.tasks.pause();
    else this.#draw();
  }

  #schedule(): void {
    if (this.#isOnScreen) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    if (this.#isOnScreen) this.#source.sync();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#isOnScreen || this.#source.isWaiting || !(engine || this.#blocked)) return;
    if (this.#typing.isHolding) return;
    const { store } = this;
    const root = this.#root;
    const { palette, isDark } = readTheme(this, root);
    store.palette = palette;
    store.language = chooseLanguage([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
    void loadFigureWords(store.language);
    store.isReadonly = this.hasAttribute("readonly") && this.getAttribute("readonly") !== "false";
    applyTheme(
      root,
      palette,
      store.language,
      `${isDark ? "dark" : ""} ${/^(light|dark)$/.test(`${this.getAttribute("theme")}`) ? "solid" : ""}`,
    );

    const error = this.#blocked ?? this.#source.error;
    if (error) {
      store.release();
      render(
        html`<div class="layout failed"><p class="error" role="alert">${sayError(store.language, error)}</p><slot></slot></div>`,
        root,
      );
      return;
    }
    const snapshot = store.snapshot();
    const surroundings = {
      pointer: this.#pointer,
      palette,
      width: root.clientWidth,
      alt: this.getAttribute("alt"),
      clear: () => store.open(cleared(store.scene, (scene) => this.#source.withSettings(scene))),
    };
    render(layout(store, snapshot, surroundings), root);
    paintViews(store, snapshot, root, palette);
    const steps = root.querySelector(".steps");
    if (steps) followStep(store, snapshot, steps);

    const { result } = snapshot.run;
    if (this.#awaitsAutoplay && store.player.last > 0) {
      this.#awaitsAutoplay = false;
      if (!prefersStillness()) store.player.toggle();
    }
    if (result && result !== this.#announced) {
      this.#announced = result;
      this.dispatchEvent(new CustomEvent("result", { detail: result, bubbles: true }));
    }
  }
}
