import { html, type TemplateResult } from "lit";

/** While a menu is open: Escape, a press elsewhere or the focus leaving shuts it. */
function onToggle({ target }: Event): void {
  const menu = target as HTMLDetailsElement;
  if (!menu.open) return;
  const watching = new AbortController();
  const { signal } = watching;
  const shutIfOutside = (event: Event) => {
    if (event.composedPath().includes(menu)) return;
    menu.open = false;
    // A tap that shuts a menu is no wish for a new point.
    if ((event.composedPath()[0] as Element).localName === "canvas") event.stopPropagation();
  };
  addEventListener("pointerdown", shutIfOutside, { capture: true, signal });
  menu.getRootNode().addEventListener("focusin", shutIfOutside, { signal });
  menu.addEventListener("toggle", () => menu.open || watching.abort(), { signal });
}

function shut(event: Event): void {
  const menu = event.currentTarget as HTMLDetailsElement;
  menu.open = false;
  menu.querySelector("summary")?.focus();
  event.stopPropagation();
}

const onKey = (event: KeyboardEvent) =>
  event.key === "Escape" && (event.currentTarget as HTMLDetailsElement).open && shut(event);
const onClick = (event: Event) => (event.target as Element).closest("button") && shut(event);

/** Things that are one step away. A button in it shuts it; a checkbox or a list leaves it open. */
export function menu(className: string, label: string, face: unknown, items: unknown): TemplateResult {
  return html`<details class="menu ${className}" @toggle=${onToggle} @keydown=${onKey} @click=${onClick}>
    <summary aria-label=${label} title=${label}>${face}</summary><div class="items">${items}</div></details>`;
}
