import { chooseLanguage, type Language } from "../text/text.ts";

const key = "perceptron-lab language";

function remembered(): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The address's language, else the one last chosen here, else the browser's. */
export const startingLanguage = (): Language =>
  chooseLanguage([new URLSearchParams(location.search).get("lang"), remembered(), ...navigator.languages]);

/** The choice goes into the address too, where it travels with a link. */
export function rememberLanguage(language: Language): void {
  history.replaceState(history.state, "", `?lang=${language}${location.hash}`);
  try {
    localStorage.setItem(key, language);
  } catch {
    // Where storage is refused, the address keeps it for this tab.
  }
}
