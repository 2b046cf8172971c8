import type { PerceptronLab } from "../element/element.ts";
import type { SceneDocument } from "../scene/document.ts";
import { decodeLink } from "../scene/link.ts";
import { preset } from "../scene/presets.ts";
import type { Scene } from "../scene/scene.ts";
import { parseScene } from "../scene/stored.ts";
import { UndoStack } from "../store/undo.ts";
import type { Text } from "../text/text.ts";
import { Autosave } from "./autosave.ts";
import { earlierEntryOfTab } from "./earlier-work.ts";
import { MyWork } from "./my-work.ts";
import { recall, remember, type TabMemory } from "./tab-memory.ts";
import * as words from "./words.ts";

const rememberDelay = 150;

interface Start extends Pick<TabMemory, "document" | "draft"> {
  scene: Scene;
}

const freshStart = (sent?: Scene): Start =>
  sent
    ? { scene: sent, document: { origin: { kind: "link" } } }
    : { scene: preset("welcome"), document: { origin: { kind: "example", name: "welcome" } } };

/** Chooses the scene that the page starts with, and has its changes saved to My work. */
export class Visit {
  readonly work: MyWork;
  readonly autosave: Autosave;
  /** The shared scene as it was sent, while a link is open. */
  sent?: Scene;
  trouble?: { text?: Text; error?: unknown };
  readonly #lab: PerceptronLab;
  readonly #onChange: () => void;
  /** The text after #, or "" without a link. Unset while the figure holds no restored scene. */
  #link?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(lab: PerceptronLab, onChange: () => void) {
    this.#lab = lab;
    this.#onChange = onChange;
    this.work = new MyWork(onChange);
    this.autosave = new Autosave(this.work);
    lab.addEventListener("scenechange", () => {
      if (this.#link === undefined) return;
      this.autosave.follow(lab.store);
      this.#timer ??= setTimeout(() => this.#remember(), rememberDelay);
    });
    addEventListener("pagehide", () => this.#remember({ isLeaving: true }));
    addEventListener("pageshow", () => this.#remember());
    addEventListener("hashchange", () => this.restore());
  }

  async restore(): Promise<void> {
    this.#remember();
    this.trouble = undefined;
    const hash = location.hash.slice(1);
    const sent = hash ? await decodeLink(hash).catch((error) => this.#report({ error })) : undefined;
    const link = sent ? hash : "";
    const saved = await this.#findStart(link, sent).catch((error) =>
      this.#report({ text: words.notRestored, error }),
    );
    if (hash !== location.hash.slice(1)) return;
    const { scene, document, draft } = saved ?? freshStart(sent);
    const { store } = this.#lab;
    this.#link = undefined;
    this.#lab.scene = scene;
    // Undo must not carry a visited scene back into the visitor's own.
    store.set({ document, history: new UndoStack() });
    this.autosave.resume(store, draft?.id);
    if (draft?.isUnsaved) this.work.save(draft.id, document.origin, scene);
    this.#link = link;
    this.sent = sent;
    this.#remember();
    this.#onChange();
  }

  leaveLink(): void {
    history.pushState(null, "", location.pathname + location.search);
    this.restore();
  }

  showAsSent(): void {
    const { scene, document } = freshStart(this.sent);
    this.#lab.store.open(scene, document);
  }

  /** What this tab showed last; or in a new tab without a link, the visitor's latest work. */
  async #findStart(link: string, sent?: Scene): Promise<Start | undefined> {
    // Where the browser stores nothing, the list reports that itself.
    const entries = await this.work.list().catch(() => []);
    const memory = recall(link);
    if (memory?.scene) return { ...memory, scene: parseScene(memory.scene) };
    if (memory) {
      const { entryId } = memory.document;
      const scene = entryId ? await this.work.load(entryId) : sent;
      if (scene) return { ...memory, scene: { ...scene, view: memory.view } };
    }
    const entry =
      earlierEntryOfTab(entries, link) ??
      (link ? undefined : entries.find(({ origin }) => origin.kind !== "link"));
    const scene = entry && (await this.work.load(entry.id));
    return scene && { scene, document: { origin: entry.origin, entryId: entry.id } };
  }

  #remember({ isLeaving = false } = {}): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#link === undefined) return;
    const { store } = this.#lab;
    const { id, isDraft } = this.autosave.entry;
    const document: SceneDocument = { origin: store.document.origin, entryId: id };
    const draft = isLeaving && isDraft && id ? { id, isUnsaved: this.work.isWaiting(id) } : undefined;
    remember(this.#link, store.scene, { document, draft });
    this.autosave.saveView();
  }

  #report(trouble: Visit["trouble"]): undefined {
    this.trouble = trouble;
    this.#onChange();
  }
}
