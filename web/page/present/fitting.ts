// A class cannot scroll, so what is too long for its place is made smaller.

/** In px, from the usual one down. */
const sentenceSizes = [21, 18, 16, 14, 12];

function fitSentence(status: HTMLElement): void {
  for (const size of sentenceSizes) {
    status.style.fontSize = `${size}px`;
    if (status.scrollHeight <= status.clientHeight) return;
  }
}

function fitNeuron(neuron: HTMLElement): void {
  const [room, needed] = [neuron.parentElement as Element, neuron].map(
    (part) => part.getBoundingClientRect().height,
  );
  if (needed > room) neuron.style.scale = String(room / needed);
}

/** Fits the slide's parts whenever their content or the window changes, until the signal aborts. */
export function keepFitted(figure: ShadowRoot, signal: AbortSignal): void {
  const fit = () => {
    for (const part of figure.querySelectorAll<HTMLElement>(".status, .neuron"))
      part.removeAttribute("style");
    const [status, neuron] = [".status", ".neuron"].map((part) =>
      figure.querySelector<HTMLElement>(`.presented.wide ${part}`),
    );
    if (status) fitSentence(status);
    if (neuron) fitNeuron(neuron);
  };
  const changes = new MutationObserver(fit);
  changes.observe(figure, { subtree: true, childList: true, characterData: true });
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => changes.disconnect());
  fit();
}
