import { html, LitElement, unsafeCSS } from "lit";
import sharedStyles from "../controls/shared.css";
import controlStyles from "../controls/style.css";
import type { Label } from "../engine/labels.ts";
import type { Model } from "../engine/model.ts";
import { engine, loadEngine } from "../engine/module.ts";
import type { Data } from "../engine/rows.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { attributeNames } from "../scene/attributes.ts";
import { type Dataset, isSameDataset, toData, toDataset } from "../scene/dataset.ts";
import { withNewData } from "../scene/rows.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { Store } from "../store/store.ts";
import { LabError, sayError } from "../text/text.ts";
import { chosenTab } from "../views/list.ts";
import type { Panel } from "../views/view.ts";
import boxStyles from "./box.css";
import { FigureBox } from "./box.ts";
import type { Current } from "./current.ts";
import { announceFigures } from "./directory.ts";
import { keepUsedKeys } from "./keys.ts";
import { takeLanguage } from "./language.ts";
import { arrange, arrangeToPresent, layout } from "./layout.ts";
import { Panels } from "./panels.ts";
import playerStyles from "./player.css";
import { reflect, takeEarlyProperties } from "./properties.ts";
import { Remote } from "./remote.ts";
import { SentenceSize } from "./sentence-size.ts";
import { AttributeSource } from "./source.ts";
import shellStyles from "./style.css";
import { isBrowserTooOld, tooOld } from "./support.ts";
import { Surroundings } from "./surroundings.ts";
import { applyTheme, readTheme } from "./theme.ts";
import { TypingGuard } from "./typing.ts";
import { onUndoKey } from "./undo-key.ts";

const attributes = [...attributeNames, "for"];

/** A perceptron that trains on the points in its attributes, or on those that its reader draws. */
export class PerceptronLab extends LitElement {
  static override styles = [sharedStyles, controlStyles, shellStyles, playerStyles, boxStyles].map(unsafeCSS);

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this class, its styles included, when asked this
    return [...super.observedAttributes, ...attributes, "id"];
  }

  /** @internal The full page works on this. */
  readonly store: Store = new Store({
    redraw: () => this.requestUpdate(),
    onSceneChange: () => {
      this.panels.retry();
      this.dispatchEvent(new Event("scenechange"));
    },
    withAuthorsSettings: (scene) => this.#source.withSettings(scene),
    showsAlphas: (scene) => !!chosenTab(scene, this.isFullPage)?.showsAlphas,
    ownView: () => this.#source.ownView,
  });
  /** @internal */
  readonly panels: Panels = new Panels(this.store);
  /** @internal The full page and the iframe show more views than a tag does, and the examples' captions. */
  isFullPage = false;
  /** @internal The full page sets this, and brings the styles for it. */
  isPresented = false;
  readonly #source: AttributeSource = new AttributeSource(this, this.store);
  /** @internal */
  readonly remote: Remote = new Remote(this, this.store, this.#source);
  readonly #box = new FigureBox(this, this.store);
  readonly #typing = new TypingGuard(this);
  readonly #surroundings = new Surroundings(this, () => {
    if (this.#surroundings.isOnScreen) this.drawNow();
    else if (!this.remote.isWatched) this.store.pause();
  });
  #blocked: unknown = isBrowserTooOld() ? new LabError(tooOld) : undefined;
  #drawn?: { snapshot: Snapshot; panels: Panel[] };
  #announced?: Model;
  /** What `data` was last set to, and what the attributes made of it. */
  #lastData?: { given: Dataset; shown: Dataset };

  constructor() {
    super();
    this.addController(new SentenceSize(this, this.store));
  }

  /** The points and their labels. Setting it can be undone, and keeps the options. */
  get data(): { x: number[][]; y: Label[] } {
    return toData(this.scene.data);
  }

  set data(data: Data | null | undefined) {
    // This is how a framework takes a property away.
    if (data === undefined || data === null) {
      this.#source.note("points");
      this.requestUpdate();
      return;
    }
    const given = toDataset(data);
    const isUntouched = this.#lastData?.shown === this.scene.data && !this.#source.isWaiting;
    // React sets an inline object again on every render. A new run would fire `result`, and so render again.
    if (isUntouched && this.#lastData && isSameDataset(this.#lastData.given, given)) return;
    this.scene = withView(withNewData(this.scene, given), { range: undefined });
    this.#source.noteSettings();
    this.#lastData = { given, shown: this.scene.data };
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
      this.requestUpdate();
      return;
    }
    this.#source.takeScene(scene);
  }

  /** The model of the present scene's textbook run, or null until that has ended. */
  get result(): Model | null {
    this.#source.sync();
    return (!this.#source.error && !this.#source.isWaiting && this.store.runState?.result) || null;
  }

  /** The step, weights and errors that the figure shows, or null until it has any. */
  get current(): Current | null {
    return this.remote.current;
  }

  /** Pauses at this step. `Infinity` is the outcome. */
  seek(step: number): void {
    this.remote.seek(step);
  }

  /** From the start, if it is at the end. */
  play(): void {
    this.remote.play();
  }

  pause(): void {
    this.remote.pause();
  }

  /** @internal Applies these attributes for a cue, changed or not. */
  takeCue(cue: object, names: string[]): void {
    if (names.includes("step")) this.store.player.pause();
    for (const name of names) this.#note(name);
    this.#source.noteCue(cue);
    this.#source.sync();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "id" || name === "for") announceFigures();
    this.#note(name);
  }

  #note(attribute: string): void {
    if (attribute === "autoplay") this.remote.awaitsAutoplay = this.#isOn(attribute);
    this.#source.note(attribute);
    this.store.redraw();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#blocked) return;
    for (const early of takeEarlyProperties(this, ["scene", "data", ...attributes]))
      this.store.attempt(() => Object.assign(this, early));
    // The module loads while the browser works out what is on screen.
    loadEngine()
      .catch((error) => {
        this.#blocked = error;
      })
      .then(() => this.drawNow());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.release();
    if (this.store.isLinked) this.#source.sync();
  }

  protected override createRenderRoot(): HTMLElement {
    const part = (className: string) => Object.assign(document.createElement("div"), { className });
    const root = part("root");
    super.createRenderRoot().append(part("natural-width"), this.#box.around(root));
    // In a browser too old for adopted styles, Lit would draw before its own <style>, which is outside `root`.
    this.renderOptions.renderBefore = null;
    root.addEventListener("keydown", (event) => onUndoKey(this.store, event));
    keepUsedKeys(root);
    return root;
  }

  /** However many changes there are, a figure is drawn once a frame. */
  protected override scheduleUpdate(): Promise<unknown> {
    return new Promise((resolve) => requestAnimationFrame(() => resolve(super.scheduleUpdate())));
  }

  protected override shouldUpdate(): boolean {
    if (!this.#surroundings.isOnScreen && this.isConnected && !this.#blocked) this.remote.workUnseen();
    if (!this.#surroundings.isOnScreen || this.#typing.isHolding) return false;
    if (!this.#blocked) this.remote.catchUp();
    const hasWords = takeLanguage(this, this.store);
    if (this.#error) return hasWords;
    // All are asked for at once, so that they come side by side.
    const isMissing = this.#arrangement.shown
      .map((view) => this.panels.open(view, this.shadowRoot as ShadowRoot))
      .includes(undefined);
    // The first picture waits for all its parts, so that the page around it moves once at most.
    const isWhole = this.hasUpdated || !(isMissing && this.panels.isFetching);
    return hasWords && isWhole && !!engine && !this.#source.isWaiting;
  }

  protected override willUpdate(): void {
    const { store } = this;
    const root = this.renderRoot as HTMLElement;
    const { palette, isDark } = readTheme(this, root);
    Object.assign(store, {
      palette,
      isReadonly: this.#isOn("readonly"),
      alt: this.getAttribute("alt") ?? undefined,
    });
    const isSolid = ["light", "dark"].includes(this.getAttribute("theme") ?? "");
    applyTheme(root, palette, store.language, `${isDark ? "dark" : ""} ${isSolid ? "solid" : ""}`);
    this.#drawn = undefined;
    if (this.#error) {
      store.release();
      return;
    }
    store.player.tick(store.advance());
    const panels = this.#arrangement.shown.flatMap(({ id }) => this.panels.named(id) ?? []);
    const snapshot = store.snapshot((known) => panels.flatMap((panel) => panel.asks?.(known) ?? []));
    this.#drawn = { snapshot, panels };
  }

  protected override render(): unknown {
    if (this.#drawn) return layout(this.store, this.#drawn.snapshot, this.#arrangement, this.panels);
    return html`<div class="layout failed"><p class="error" role="alert">${sayError(this.store.language, this.#error)}</p><slot></slot></div>`;
  }

  protected override updated(): void {
    this.remote.report(this.#drawn?.snapshot);
    if (!this.#drawn) return;
    const { snapshot, panels } = this.#drawn;
    const { player, palette } = this.store;
    for (const panel of panels) panel.paint?.(this.renderRoot as HTMLElement, snapshot, palette);
    if (player.phase < 1 || player.flow < 1) this.requestUpdate();
    this.remote.autoplay();
    const { result } = snapshot.run;
    if (result && result !== this.#announced) {
      this.#announced = result;
      this.dispatchEvent(new CustomEvent("result", { detail: result, bubbles: true }));
    }
  }

  get #error(): unknown {
    return this.#blocked ?? this.#source.error;
  }

  get #arrangement() {
    if (this.isPresented) return arrangeToPresent(this.clientWidth, this.store.scene);
    return arrange(this.store.scene, this.isFullPage, this.clientWidth);
  }

  #isOn(attribute: string): boolean {
    return (this.getAttribute(attribute) ?? "false") !== "false";
  }

  /** @internal For what cannot wait for a frame, such as printing. */
  drawNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }
}

reflect(PerceptronLab.prototype, attributes);
