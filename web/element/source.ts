import { engine } from "../engine/module.ts";
import { applyAttributes, attributeNames, needsEngine, sourceAttributes } from "../scene/attributes.ts";
import { readBase } from "../scene/base.ts";
import { decodeLink } from "../scene/link.ts";
import { emptyScene, type Scene } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";
import { checkViewNames } from "../views/list.ts";

/** Keeps a figure's scene in step with its element's attributes. */
export class AttributeSource {
  /** Why the attributes give no scene. They are tried again at the next change. */
  error?: unknown;
  /** A link is being unpacked. */
  isWaiting = false;
  readonly #element: HTMLElement;
  readonly #store: Store;
  readonly #changed = new Set(sourceAttributes);
  #base = emptyScene;
  /** A book was applied before the engine could say which options go together. */
  #awaitsEngine = false;
  #link?: { text: string; scene?: Scene; error?: unknown };

  constructor(element: HTMLElement, store: Store) {
    this.#element = element;
    this.#store = store;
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
  overrule(): void {
    this.#changed.clear();
    this.#awaitsEngine = false;
    this.error = undefined;
    this.isWaiting = false;
  }

  /** Applies what has changed. A changed option leaves the points that a reader has drawn. */
  sync(): void {
    // A book lies under the other settings, so those are applied again over it.
    if (this.#changed.has("book") || (this.#awaitsEngine && engine)) this.noteSettings();
    if (this.#changed.size === 0) return;
    try {
      const isNew = sourceAttributes.some((name) => this.#changed.has(name));
      const base = isNew ? this.#readBase() : this.#base;
      this.isWaiting = !base;
      this.error = undefined;
      if (!base) return;
      const names = isNew
        ? attributeNames.filter((name) => this.#element.hasAttribute(name))
        : [...this.#changed];
      const before = isNew ? base : this.#store.scene;
      const scene = applyAttributes(before, base, this.#textsOf(names));
      checkViewNames(scene);
      this.#awaitsEngine = !engine && (this.#awaitsEngine || needsEngine(before, names));
      this.#base = base;
      this.#changed.clear();
      if (scene !== this.#store.scene) this.#store.show(scene);
    } catch (error) {
      this.error = error;
      this.isWaiting = false;
    }
  }

  #readBase(): Scene | undefined {
    const link = this.#element.getAttribute("scene")?.trim();
    const linked = link ? this.#unpack(link) : undefined;
    if (link && !linked) return undefined;
    return readBase((name) => this.#element.getAttribute(name), this.#store.say, linked);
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
