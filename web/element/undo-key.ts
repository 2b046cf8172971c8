import type { Store } from "../store/store.ts";

/** For keys pressed anywhere in the figure but a text field. */
export function onUndoKey(store: Store, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (store.isReadonly || isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
    return;
  event.preventDefault();
  store.travel(key === "y" || event.shiftKey ? "redo" : "undo");
}
