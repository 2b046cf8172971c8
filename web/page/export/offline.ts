import { LabError } from "../../text/text.ts";
import { notFetched } from "../../text/words.ts";
import { figureTag } from "./snippets.ts";

/** A page opened from file:// cannot fetch perceptron-lab.js, so the script, when asked, hands itself over unrun. */
function readScript(): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "perceptron-lab.js" });
    script.addEventListener("source", (event) => {
      event.preventDefault();
      resolve(String((event as CustomEvent).detail));
    });
    script.addEventListener("error", () => reject(new LabError(notFetched)));
    document.head.append(script);
  });
}

/** One file that needs no other. */
export async function offlinePage(link: string): Promise<string> {
  // Either of these would end or derail an inline script, and both occur only inside strings.
  const inline = (await readScript()).replace(/<(?=\/script|!--)/gi, "\\x3C");
  return [
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    '<title>Perceptron Lab</title><link rel="icon" href="data:,">',
    "<style>body{color-scheme:light dark;color:CanvasText;background:Canvas;font-family:system-ui,sans-serif;max-width:1160px;margin:16px auto;padding:0 12px}</style>",
    figureTag({ scene: link }),
    `<script>(${inline})()</script>`,
  ].join("\n");
}
