import type { Canvas, Palette, Picture } from "../marks/marks.ts";
import type { Asker, Snapshot } from "../run/snapshot.ts";
import type { Store } from "../store/store.ts";

/** One view in one figure, with whatever state is its own. */
export interface Panel {
  /** What must be worked out before it is drawn. */
  asks?: Asker;
  template(snapshot: Snapshot): unknown;
  /** Called once the template is in the page, for canvases and scrolling. */
  paint?(root: HTMLElement, snapshot: Snapshot, palette: Palette): void;
}

/** A view as a picture that stands alone. It needs no DOM. */
export interface Drawing {
  asks?: Asker;
  draw(snapshot: Snapshot, canvas: Canvas): Picture;
}

/** What a view's index.ts exports. */
export interface ViewModule {
  createPanel(store: Store): Panel;
  drawing?: Drawing;
  styles?: string;
}

/** The size at which a side view is exported. */
export const sideSize = { width: 520, height: 420 };
