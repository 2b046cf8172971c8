// The build gathers the folders' translations.json into one catalogue a language, for the figure and for the page.
import { addTranslations, type Language } from "./text.ts";

type Catalogue = Record<Exclude<Language, "en">, () => Promise<{ default: Record<string, string> }>>;

/** Gives a function that makes a catalogue's messages sayable in a language, fetching them if need be. */
export const loaderOf =
  (catalogue: Catalogue) =>
  async (language: Language): Promise<void> => {
    if (language !== "en") addTranslations(language, (await catalogue[language]()).default);
  };

export const loadFigureWords = loaderOf({
  ja: () => import("#translations/figure.ja"),
  zh: () => import("#translations/figure.zh"),
});
