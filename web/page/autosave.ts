import type { SceneDocument } from "../scene/document.ts";
import type { Scene } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";
import type { MyWork } from "./my-work.ts";
import { newId } from "./storage.ts";

export type Shown = Pick<Store, "scene" | "document" | "travelled">;

/** A state of a document that needs no saving: as it was opened, or as a finished entry holds it. */
interface Settled {
  scene: Scene;
  id?: string;
}

/** The entry that is being written. */
interface Draft {
  id: string;
  scene: Scene;
  /** The scene after the last edit, or one with more points that undo has brought back since. */
  whole?: Scene;
}

const settingsOf = ({ options, view }: Scene) =>
  JSON.stringify([options, view.weights, view.testShare, view.testRows, view.testSeed, view.testFileRows]);

/** The step, the tab, the zoom and the like are ways of looking, and not work. */
const isSameWork = (a: Scene, b: Scene) => a.data === b.data && settingsOf(a) === settingsOf(b);

/**
 * Decides which entry each change goes to. An entry is written only by the tab that began it, and only until
 * that tab shows something else. From then on it is finished, and a change to its scene begins a new entry.
 */
export class Autosave {
  readonly #work: MyWork;
  readonly #settled = new WeakMap<SceneDocument, Settled[]>();
  #shown?: Shown;
  #draft?: Draft;

  constructor(work: MyWork) {
    this.#work = work;
  }

  /** The entry that holds the work on screen, if one does, and whether changes still go to it. */
  get entry(): { id?: string; isDraft: boolean } {
    const id = this.#draft?.id ?? (this.#shown && this.#settledAs(this.#shown)?.id);
    return { id, isDraft: !!this.#draft };
  }

  /** Starts from a scene that was restored. With `draftId`, changes go on into that entry. */
  resume({ scene, document }: Shown, draftId?: string): void {
    this.#shown = { scene, document };
    this.#draft = draftId ? { id: draftId, scene, whole: scene } : undefined;
    this.#settled.set(document, draftId ? [] : [{ scene, id: document.entryId }]);
  }

  /** Call after every change to the figure's scene. */
  follow({ scene, document, travelled }: Shown): void {
    const before = this.#shown;
    if (!before) return;
    const shown = { scene, document };
    this.#shown = shown;
    if (document === before.document && isSameWork(scene, before.scene)) return;
    if (document !== before.document) this.#finish(before.document, travelled === "undo");
    if (!this.#settled.has(document)) {
      // An example can be had again, but a file is the visitor's own from the start.
      const isNewFile = document.origin.kind === "file" && !document.entryId;
      this.#settled.set(document, isNewFile ? [] : [{ scene, id: document.entryId }]);
    }

    const isSettled = (travelled || !this.#draft) && this.#settledAs(shown);
    if (isSettled || scene.data.y.length === 0) {
      this.#finish(document, !!travelled);
      return;
    }
    const { id = newId(), whole } = this.#draft ?? {};
    const isWhole = !travelled || (whole && scene.data.y.length > whole.data.y.length);
    this.#draft = { id, scene, whole: isWhole ? scene : whole };
    this.#work.save(id, document.origin, scene);
  }

  /** Gives the draft the present view, which changes too often to be saved each time. */
  saveView(): void {
    if (!this.#draft || !this.#shown || this.#draft.scene === this.#shown.scene) return;
    this.#draft.scene = this.#shown.scene;
    this.#work.saveView(this.#draft.id, this.#draft.scene.view);
  }

  #settledAs({ scene, document }: Shown): Settled | undefined {
    return this.#settled.get(document)?.find((settled) => isSameWork(settled.scene, scene));
  }

  /** Undoing all the way takes a draft apart step by step, so it is then put back whole. */
  #finish(document: SceneDocument, isUndone: boolean): void {
    if (!this.#draft) return;
    const { id, scene, whole } = this.#draft;
    this.#draft = undefined;
    const kept = isUndone ? whole : scene;
    if (!kept) {
      // It was never more than a step through the history of another entry.
      this.#work.remove(id);
      return;
    }
    if (!isSameWork(kept, scene)) this.#work.save(id, document.origin, kept);
    this.#settled.get(document)?.push({ scene: kept, id });
  }
}
