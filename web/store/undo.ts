import type { Scene } from "../scene/scene.ts";

const mostScenes = 500;
const mostBytes = 256e6;

/** Undo and redo. When it is full it forgets the middle, so that undoing still ends at the first scene. */
export class UndoStack<State extends Scene = Scene> {
  past: State[] = [];
  future: State[] = [];

  /** Notes the scene that an edit is about to replace. */
  record(scene: State): void {
    this.future = [];
    this.past.push(scene);
    const bytes = () =>
      [...new Set(this.past.map(({ data }) => data.x))].reduce((sum, x) => sum + x.byteLength, 0);
    while (this.past.length > 2 && (this.past.length > mostScenes || bytes() > mostBytes))
      this.past.splice(1, 1);
  }

  /** The scene before or after the present one, if there is one. */
  travel(present: State, direction: "undo" | "redo"): State | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const scene = from.pop();
    if (scene) to.push(present);
    return scene;
  }
}
