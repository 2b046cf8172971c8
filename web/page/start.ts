// The entry of start.js. A page opened from file:// can load no module, so there it takes the one-file form.
import type { Language } from "../text/text.ts";
import { startingLanguage } from "./language.ts";

/** What the first screen imports. The build fills this in. */
declare const firstFiles: Record<Language, string[]>;

const add = (tag: string, properties: object) =>
  document.head.append(Object.assign(document.createElement(tag), properties));

if (location.protocol === "file:") add("script", { src: "lab.js" });
else {
  add("script", { src: "module/page.js", type: "module" });
  for (const href of firstFiles[startingLanguage()]) add("link", { rel: "modulepreload", href });
}
