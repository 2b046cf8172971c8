/** Where a document began. */
export interface Origin {
  readonly kind: "drawing" | "example" | "generated" | "file" | "link";
  /** The example's or the file's. */
  readonly name?: string;
}

/** The identity that a scene keeps through its edits, and through undo and redo. Compare with `===`. */
export interface SceneDocument {
  readonly origin: Origin;
  /** The saved entry that it was opened from. */
  readonly entryId?: string;
}

export const newDrawing = (): SceneDocument => ({ origin: { kind: "drawing" } });
