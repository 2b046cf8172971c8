import { fromBase64, inflate } from "../text/bytes.ts";
import { LabError } from "../text/text.ts";
import { mostLinkMegabytes } from "./limits.ts";
import type { Scene } from "./scene.ts";
import { checkVersion, formatVersion, parseScene, writeScene } from "./stored.ts";
import * as words from "./words.ts";

/** The text after # in a share link. */
export async function encodeLink(scene: Scene): Promise<string> {
  const deflated = new Blob([...writeScene(scene)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${formatVersion}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Takes a whole link, or the text after its #. Punctuation that a sentence has left on its end is ignored. */
export async function decodeLink(link: string): Promise<Scene> {
  const [version, payload] = link.slice(link.indexOf("#") + 1).split(".");
  checkVersion(Number(version));
  try {
    // A per cent sign ends it too, which is how a browser hands over 。 and the like. Line breaks may lie within.
    const [base64] = payload.split(/[^\w\t\n\r -]/);
    const reader = inflate(fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"))).getReader();
    const decoder = new TextDecoder();
    let json = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      json += decoder.decode(part.value, { stream: true });
      if (json.length > mostLinkMegabytes * 1e6) throw new LabError(words.oversized, mostLinkMegabytes);
    }
    return parseScene(json);
  } catch (error) {
    throw error instanceof LabError ? error : new LabError(words.damaged);
  }
}
