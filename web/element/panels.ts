import { unsafeCSS } from "lit";
import type { Store } from "../store/store.ts";
import { LabError } from "../text/text.ts";
import { notFetched } from "../text/words.ts";
import type { ViewEntry } from "../views/list.ts";
import type { Panel, ViewModule } from "../views/view.ts";

/** Shared by every figure, so that only the first one waits. */
const loaded = new Map<ViewEntry, { module: ViewModule; sheet?: CSSStyleSheet }>();

/** One figure's views, each fetched and made when it is first shown. */
export class Panels {
  readonly #store: Store;
  readonly #panels = new Map<string, Panel>();
  readonly #fetching = new Set<ViewEntry>();
  readonly #failed = new Set<ViewEntry>();

  constructor(store: Store) {
    this.#store = store;
  }

  get isFetching(): boolean {
    return this.#fetching.size > 0;
  }

  named(id: string): Panel | undefined {
    return this.#panels.get(id);
  }

  /** The view's panel, or undefined while it is fetched; the figure is drawn again when it has come. */
  open(view: ViewEntry, shadow: ShadowRoot): Panel | undefined {
    const { module, sheet } = loaded.get(view) ?? {};
    if (!module) this.#fetch(view);
    else if (!this.#panels.has(view.id)) {
      this.#panels.set(view.id, module.createPanel(this.#store));
      if (sheet) shadow.adoptedStyleSheets.push(sheet);
    }
    return this.#panels.get(view.id);
  }

  /** Lets views that failed to come be asked for again. */
  retry(): void {
    this.#failed.clear();
  }

  async #fetch(view: ViewEntry): Promise<void> {
    if (this.#fetching.has(view) || this.#failed.has(view)) return;
    this.#fetching.add(view);
    try {
      const module = await view.load();
      if (!loaded.has(view))
        loaded.set(view, { module, sheet: module.styles ? unsafeCSS(module.styles).styleSheet : undefined });
    } catch {
      this.#failed.add(view);
      this.#store.complaint = { error: new LabError(notFetched) };
    }
    this.#fetching.delete(view);
    this.#store.redraw();
  }
}
