/** For a button that vanishes as it acts: the sentence about what came of it takes the focus. */
export const keepingFocus =
  (action: () => void) =>
  ({ target }: Event): void => {
    (target as Element)
      .closest(".main")
      ?.querySelector<HTMLElement>("[role=status]")
      ?.focus({ preventScroll: true });
    action();
  };
