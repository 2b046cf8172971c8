/** Across and down, by the key's name. */
export const ways: Partial<Record<string, number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Such a press belongs to the browser or the system. */
export const isShortcut = ({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey || ctrlKey || metaKey;

/** The direction of an arrow key, unless it is part of a shortcut. */
export const wayOf = (event: KeyboardEvent): number[] | undefined =>
  isShortcut(event) ? undefined : ways[event.key];
