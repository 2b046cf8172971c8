import { engine } from "../engine/module.ts";
import {
  applyAttributes,
  attributeNames,
  needsEngine,
  ofTheElement,
  sourceAttributes,
} from "../scene/attributes.ts";
import { readBase } from "../scene/base.ts";
import { decodeLink } from "../scene/link.ts";
import { fetchPreset, needsFetching } from "../scene/presets.ts";
import { emptyScene, type Scene } from "../scene/scene.ts";
import { formatVersion, readScene } from "../scene/stored.ts";
import type { View } from "../scene/view.ts";
import type { Store } from "../store/store.ts";
import { LabError, text } from "../text/text.ts";
import { checkViewNames } from "../views/list.ts";
import { leaderOf } from "./directory.ts";

const twoSources = text("A figure with for shows the other figure's points. Remove {0}.");

/** What linked figures never share, and what one of them keeps to itself by naming it beside `for`. */
const alwaysOwn = ["views", "tab", "controls", "hide", "notes"];
const ownIfNamed = ["range", "axes", "distances", "probe", "compare"];

/** Whether linked figures have this attribute in common. */
export const isShared = (name: string): boolean =>
  ![...alwaysOwn, ...ownIfNamed, ...ofTheElement].includes(name);

const sources = new WeakMap<Element, AttributeSource>();

/** Keeps a figure's scene in step with its element's attributes. */
export class AttributeSource {
  /** Why the attributes give no scene. They are tried again at the next change. */
  error?: unknown;
  /** A link or a preset is being unpacked, or the figure that `for` names is yet to come. */
  isWaiting = false;
  readonly #element: HTMLElement;
  readonly #store: Store;
  readonly #changed = new Set(sourceAttributes);
  #base = emptyScene;
  /** A book was applied before the engine could say which options go together. */
  #awaitsEngine = false;
  #link?: { text: string; scene?: Scene; error?: unknown };
  #fetching?: { name: string; error?: unknown };
  #leader?: AttributeSource;
  /** The cue whose attributes are waiting to be applied. */
  #cue?: object;

  constructor(element: HTMLElement, store: Store) {
    this.#element = element;
    this.#store = store;
    sources.set(element, this);
  }

  get ownView(): (keyof View)[] {
    const named = this.#leader ? ownIfNamed.filter((name) => this.#element.hasAttribute(name)) : [];
    return [...alwaysOwn, ...named] as (keyof View)[];
  }

  /** What has just been noted comes from this cue. */
  noteCue(cue: object): void {
    this.#cue = cue;
  }

  note(attribute: string): void {
    this.#changed.add(attribute);
  }

  /** Has the attributes applied again, over new data. */
  noteSettings(): void {
    for (const name of attributeNames) {
      if (this.#element.hasAttribute(name) && !sourceAttributes.includes(name)) this.note(name);
    }
  }

  /** The scene under the settings that the attributes give. */
  withSettings(scene: Scene): Scene {
    const names = attributeNames.filter((name) => this.#element.hasAttribute(name));
    return applyAttributes(scene, scene, this.#textsOf(names));
  }

  #textsOf(names: string[]): Map<string, string | null> {
    return new Map(names.map((name) => [name, this.#element.getAttribute(name)]));
  }

  /** A scene set from a script takes the place of what the attributes have said so far. */
  takeScene(given: Scene): void {
    // What has been through JSON, as a scene file has, is checked and gets its typed arrays back.
    const scene =
      given.data?.x instanceof Float64Array ? given : readScene({ version: formatVersion, ...given });
    if (this.#element.hasAttribute("for")) this.sync();
    this.#changed.clear();
    this.#awaitsEngine = false;
    this.error = undefined;
    this.isWaiting = false;
    if (this.#store.hasRun) this.#store.replace(scene);
    else this.#store.show(scene);
    // A framework sets a new tag's properties in any order.
    if (!this.#element.isConnected) this.noteSettings();
  }

  /** Applies what has changed. A changed option leaves the points that a reader has drawn. */
  sync(): void {
    try {
      if (this.#follow()) this.#apply();
      else this.isWaiting = true;
    } catch (error) {
      this.error = error;
      this.isWaiting = false;
    }
  }

  /** Links the figure as `for` says. False while it waits for the other figure. */
  #follow(): boolean {
    if (!this.#leader && !this.#element.hasAttribute("for")) return true;
    this.error = undefined;
    this.isWaiting = false;
    let leader: AttributeSource | undefined;
    try {
      const found = leaderOf(this.#element);
      if (!found) return false;
      if (found !== this.#element) leader = sources.get(found);
      leader?.sync();
    } finally {
      this.#linkTo(leader);
    }
    if (!leader) return true;
    const second = sourceAttributes.find((name) => this.#element.hasAttribute(name));
    if (second) throw new LabError(twoSources, second);
    if (leader.error) throw leader.error;
    this.#base = this.#store.withOwnView(leader.#base, {});
    return !leader.isWaiting;
  }

  #linkTo(leader?: AttributeSource): void {
    if (leader === this.#leader) return;
    this.#leader = leader;
    this.#store.link(leader ? leader.#store : undefined);
    this.note("scene");
  }

  #apply(): void {
    const store = this.#store;
    // A book lies under the other settings, so those are applied again over it.
    if (this.#changed.has("book") || (this.#awaitsEngine && engine)) this.noteSettings();
    if (this.#changed.size === 0) return;
    const isNew = sourceAttributes.some((name) => this.#changed.has(name));
    const base = isNew && !this.#leader ? this.#readBase() : this.#base;
    this.isWaiting = !base;
    this.error = undefined;
    if (!base) return;
    const names = isNew
      ? attributeNames.filter((name) => this.#element.hasAttribute(name))
      : [...this.#changed];
    const before = isNew && !this.#leader ? base : store.scene;
    const scene = applyAttributes(before, base, this.#textsOf(names));
    checkViewNames(scene);
    this.#awaitsEngine = !engine && (this.#awaitsEngine || needsEngine(before, names));
    this.#base = base;
    this.#changed.clear();
    const cue = this.#cue;
    if (!this.#awaitsEngine) this.#cue = undefined;
    if (scene !== store.scene) this.#show(scene, !!cue);
    if (cue) store.shared.cue = cue;
  }

  #show(scene: Scene, isCued: boolean): void {
    const store = this.#store;
    const { data, options, view } = store.scene;
    const isSeen = [...store.shared.stores].some(({ hasRun }) => hasRun);
    const movesLine =
      scene.view.step !== view.step ||
      scene.view.weights !== view.weights ||
      (isCued && scene.options !== options);
    // A reader who has drawn gets the drawing back by undo.
    if (isCued && scene.data !== data && store.history.past.length > 0) store.replace(scene);
    else store.show(scene);
    store.shared.dropped = [];
    if (isSeen && movesLine && scene.data === data) store.player.glide();
  }

  #readBase(): Scene | undefined {
    const link = this.#element.getAttribute("scene")?.trim();
    const linked = link ? this.#unpack(link) : undefined;
    if (link && !linked) return undefined;
    if (!link && !this.#hasPreset(this.#element.getAttribute("preset")?.trim() ?? "")) return undefined;
    return readBase((name) => this.#element.getAttribute(name), this.#store.say, linked);
  }

  /** False while the preset's data is on its way. */
  #hasPreset(name: string): boolean {
    if (!needsFetching(name)) return true;
    if (this.#fetching?.name !== name) {
      const fetching = { name };
      this.#fetching = fetching;
      fetchPreset(name)
        .catch((error) => Object.assign(fetching, { error }))
        .then(this.#store.redraw);
    }
    if (this.#fetching.error) throw this.#fetching.error;
    return false;
  }

  #unpack(text: string): Scene | undefined {
    if (this.#link?.text !== text) {
      const link = { text };
      this.#link = link;
      decodeLink(text)
        .then(
          (scene) => Object.assign(link, { scene }),
          (error) => Object.assign(link, { error }),
        )
        .then(this.#store.redraw);
    }
    if (this.#link.error) throw this.#link.error;
    return this.#link.scene;
  }
}
