import type { PerceptronLab } from "../element/element.ts";
import { decodeLink } from "../scene/link.ts";
import { preset } from "../scene/presets.ts";
import type { Scene } from "../scene/scene.ts";
import { readScene } from "../scene/stored.ts";
import type { Text } from "../text/text.ts";
import { load, loadDrawing, markEntry, save, saveDrawing } from "./storage.ts";
import * as words from "./words.ts";

const saveDelay = 150;
/** Copying more than this takes a noticeable time, so a mere change of view is then not saved. */
const mostCellsSavedOften = 200_000;

/**
 * Carries the page's scene over a reload. The visitor's own scene and their changes to a shared link are
 * stored apart, so that opening a link overwrites nothing.
 */
export class Keeper {
  /** The text after #, while a shared scene is open. */
  link = "";
  /** That scene as it was sent. */
  sent?: Scene;
  /** The last points drawn by hand, which outlive the examples and files opened after them. */
  drawing?: Scene;
  trouble?: { text?: Text; error?: unknown };
  readonly #lab: PerceptronLab;
  readonly #onChange: () => void;

  /** What storage holds, or would give again; unset while nothing may be written. */
  #kept?: Scene;
  #isDrawingSaved = true;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(lab: PerceptronLab, onChange: () => void) {
    this.#lab = lab;
    this.#onChange = onChange;
    lab.addEventListener("scenechange", () => {
      this.#noteDrawing();
      this.#timer ??= setTimeout(() => this.#save(), saveDelay);
    });
    addEventListener("pagehide", () => this.#save());
    addEventListener("hashchange", () => this.restore());
  }

  async restore(): Promise<void> {
    await this.#save();
    this.#kept = this.trouble = undefined;
    const link = location.hash.slice(1);
    const visited = link ? await decodeLink(link).catch((error) => this.#report({ error })) : undefined;
    markEntry();
    const stored = await this.#useStore(() => load(visited ? link : ""));
    const drawing = await this.#useStore(loadDrawing);
    if (link !== location.hash.slice(1)) return;
    this.link = visited ? link : "";
    this.sent = visited;
    let scene = visited ?? preset("welcome");
    try {
      if (stored) scene = readScene(stored);
      this.#kept = scene;
      if (drawing) this.drawing = readScene(drawing);
    } catch (error) {
      this.#report({ text: words.notRestored, error });
    }
    // Undo must not carry a visited scene back into the visitor's own.
    const { history } = this.#lab.figure;
    this.#lab.scene = scene;
    history.past = [];
    this.#onChange();
  }

  leaveLink(): void {
    history.pushState(null, "", location.pathname + location.search);
    this.restore();
  }

  #noteDrawing(): void {
    const { scene } = this.#lab.figure;
    const isDrawn = !scene.view.example && scene.data.y.length > 0 && !scene.data.names;
    if (this.link || !isDrawn || scene.data.x.length > mostCellsSavedOften) return;
    const isFirst = !this.drawing;
    this.drawing = scene;
    this.#isDrawingSaved = false;
    if (isFirst) this.#onChange();
  }

  #report(trouble: Keeper["trouble"]): undefined {
    this.trouble = trouble;
    this.#onChange();
  }

  async #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [scene, kept] = [this.#lab.scene, this.#kept];
    const { drawing } = this;
    if (kept && drawing && !this.#isDrawingSaved) this.#useStore(() => saveDrawing(drawing));
    this.#isDrawingSaved = true;
    if (!kept || scene === kept) return;
    if (
      scene.data === kept.data &&
      scene.options === kept.options &&
      scene.data.x.length > mostCellsSavedOften
    )
      return;
    this.#kept = scene;

    await this.#useStore(() => save(this.link, scene));
  }

  async #useStore(action: () => Promise<unknown>): Promise<unknown> {
    try {
      return await action();
    } catch {
      return this.#report({ text: words.notSaved });
    }
  }
}
