import { least } from "d3-array";

const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** The arrow keys move the focus among the listening element's buttons, as they lie on screen. */
export function onArrowKey(event: KeyboardEvent): void {
  const step = steps[event.key];
  const cards = [...(event.currentTarget as Element).querySelectorAll("button")];
  const index = cards.indexOf(event.target as HTMLButtonElement);
  if (!step || index < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = cards[index].getBoundingClientRect();
  const distance = (card: Element) => {
    const { top, left } = card.getBoundingClientRect();
    return (top - from.top) * step > 1
      ? Math.abs(top - from.top) * 100 + Math.abs(left - from.left)
      : Number.NaN;
  };
  const isVertical = event.key === "ArrowUp" || event.key === "ArrowDown";
  (isVertical ? least(cards, distance) : cards[index + step])?.focus();
}
