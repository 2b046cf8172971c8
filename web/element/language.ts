import type { Store } from "../store/store.ts";
import { loadFigureWords } from "../text/catalogues.ts";
import { chooseLanguage, type Language } from "../text/text.ts";

/** Those whose catalogue has come, or has failed to, in which case English is shown. */
const readyLanguages = new Set<Language>(["en"]);

/** Gives the store its reader's language. False while the words of that are on their way. */
export function takeLanguage(element: Element, store: Store): boolean {
  const language = chooseLanguage([element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
  store.language = language;
  if (readyLanguages.has(language)) return true;
  const carryOn = () => {
    readyLanguages.add(language);
    store.redraw();
  };
  loadFigureWords(language).then(carryOn, carryOn);
  return false;
}
