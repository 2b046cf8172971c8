// Slide decks listen on the document, where a field inside a shadow root does not look like a field.

const pressing = /^( |Enter)$/;
const moving = /^(Arrow|Home|End|Page)/;

/** Whether the browser itself does something with this key on this element. */
function isNative(target: Element, { key }: KeyboardEvent): boolean {
  if (target.matches("[type=range]")) return moving.test(key);
  if (target.matches("[type=checkbox]")) return key === " ";
  if (target.matches("[type=radio]")) return /^( $|Arrow)/.test(key);
  if (target.matches("button, summary")) return pressing.test(key);
  if (target.matches("select")) return !/^(Tab|Escape|F\d+)$/.test(key);
  if (target.matches("input, textarea")) return !/^(Tab|Page.*|F\d+)$/.test(key);
  const { overflowX, overflowY } = getComputedStyle(target);
  if (/^Arrow(Left|Right)/.test(key))
    return /auto|scroll/.test(overflowX) && target.scrollWidth > target.clientWidth;
  return moving.test(key) && /auto|scroll/.test(overflowY) && target.scrollHeight > target.clientHeight;
}

/** Keeps the keys that are used inside `root` from the page around it, and lets all others through. */
export function keepUsedKeys(root: HTMLElement): void {
  const used = new Set<string>();
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isNative(event.target as Element, event)) used.add(event.code);
    else used.delete(event.code);
  });
  for (const type of ["keydown", "keypress", "keyup"] as const)
    root.addEventListener(type, (event) => used.has(event.code) && event.stopPropagation());
}
