import type { PerceptronLab } from "../element/element.ts";
import type { SceneDocument } from "../scene/document.ts";
import { withTranslatedNames } from "../scene/example-names.ts";
import { loadPreset, preset } from "../scene/presets.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { parseScene } from "../scene/stored.ts";
import type { View } from "../scene/view.ts";
import { UndoStack } from "../store/undo.ts";
import type { Text } from "../text/text.ts";
import { Autosave } from "./autosave.ts";
import { earlierEntryOfTab } from "./earlier-work.ts";
import { readLink } from "./example-link.ts";
import { MyWork } from "./my-work.ts";
import { recall, remember, type TabMemory } from "./tab-memory.ts";
import * as words from "./words.ts";

const rememberDelay = 150;

interface Start extends Pick<TabMemory, "document" | "draft"> {
  scene: Scene;
}

const sentStart = (scene: Scene): Start => ({ scene, document: { origin: { kind: "link" } } });

const exampleStart = (name: string, view: View = {}): Start => ({
  scene: withView(preset(name), view),
  document: { origin: { kind: "example", name } },
});

/** Takes `?example=` out of the address, so that a reload comes back to what has been made of it. */
function takeAskedExample(): string | null {
  const address = new URL(location.href);
  const name = address.searchParams.get("example");
  address.searchParams.delete("example");
  if (name !== null) history.replaceState(history.state, "", address);
  return name;
}

/** Chooses the scene that the page starts with, and has its changes saved to My work. */
export class Visit {
  readonly work: MyWork;
  readonly autosave: Autosave;
  /** The shared scene as it was sent, while a link is open. */
  sent?: Scene;
  /** There was nothing to come back to, and the address asked for nothing. */
  isFirst = false;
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
    const sent = hash ? await readLink(hash).catch((error) => this.#report({ error })) : undefined;
    const link = sent ? hash : "";
    const asked = link ? undefined : await this.#askedStart();
    const saved = await this.#findStart(link, sent).catch((error) =>
      this.#report({ text: words.notRestored, error }),
    );
    if (hash !== location.hash.slice(1)) return;
    const start = asked ?? saved ?? (sent && sentStart(sent));
    this.isFirst = !start;
    const { scene, document, draft } = start ?? exampleStart("snacks", { step: 0 });
    const { store } = this.#lab;
    this.#link = undefined;
    this.#lab.scene = this.#translated({ scene, document });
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
    if (!this.sent) return;
    const start = sentStart(this.sent);
    this.#lab.store.open(this.#translated(start), start.document);
  }

  #translated({ scene, document: { origin } }: Start): Scene {
    const isExample = origin.kind === "example" || (origin.kind === "link" && !!scene.view.example);
    return withTranslatedNames(scene, this.#lab.store.say, isExample);
  }

  async #askedStart(): Promise<Start | undefined> {
    const name = takeAskedExample();
    try {
      if (name) await loadPreset(name);
      return name ? exampleStart(name) : undefined;
    } catch (error) {
      return this.#report({ error });
    }
  }

  /** What this tab showed last; or in a new tab without a link, the visitor's latest work. */
  async #findStart(link: string, sent?: Scene): Promise<Start | undefined> {
    // Where the browser stores nothing, the list reports that itself.
    const entries = await this.work.list().catch(() => []);
    const memory = recall(link);
    if (memory?.scene) return { ...memory, scene: parseScene(memory.scene) };
    if (memory) {
      const { entryId, origin } = memory.document;
      // An example that is too large for the tab to keep has no entry either, until it is changed.
      const example = origin.kind === "example" ? origin.name : undefined;
      const scene = entryId ? await this.work.load(entryId) : example ? await loadPreset(example) : sent;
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
