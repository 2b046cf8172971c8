// What this browser tab shows, in sessionStorage, which a reload keeps and a duplicated tab gets a copy of.
import type { SceneDocument } from "../scene/document.ts";
import type { Scene } from "../scene/scene.ts";
import { writeScene } from "../scene/stored.ts";
import type { View } from "../scene/view.ts";

const mostCells = 20_000;

export interface TabMemory {
  document: SceneDocument;
  /** As JSON. A large scene is left out, and comes from the document's entry or from the link. */
  scene?: string;
  view: View;
  /** Set only as the page is left, so that a duplicate of a living tab never takes over its draft. */
  draft?: { id: string; isUnsaved: boolean };
}

/** The visitor's own scene and each shared link are remembered apart. */
const keyOf = (link: string) => `perceptron-lab #${link}`;

export function remember(link: string, scene: Scene, rest: Pick<TabMemory, "document" | "draft">): void {
  const json = scene.data.x.length > mostCells ? undefined : [...writeScene(scene)].join("");
  try {
    sessionStorage.removeItem(keyOf(link));
    sessionStorage.setItem(keyOf(link), JSON.stringify({ ...rest, scene: json, view: scene.view }));
  } catch {
    // Without its memory, the tab starts from the latest entry as a new one does.
  }
}

export function recall(link: string): TabMemory | undefined {
  try {
    const memory: TabMemory | undefined =
      JSON.parse(sessionStorage.getItem(keyOf(link)) ?? "null") ?? undefined;
    // A tab that was duplicated while it showed another page has a twin, and both may come back here.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return memory && navigation?.type !== "reload" ? { ...memory, draft: undefined } : memory;
  } catch {
    return undefined;
  }
}
