// Numbers and names, made to fit the room that they have.
import { shorten, widthOf } from "../../marks/marks.ts";
import { showNumber } from "../../text/number.ts";

const smallestSize = 10;

export const textWidth = (text: string, size: number): number => (widthOf(text) * size) / 13;

function rounded(value: number, digits: number): string {
  const size = Math.abs(value);
  if (size === 0 || !Number.isFinite(size) || (size >= 1e-3 && size < 1e5))
    return showNumber(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
  const short = Number(value.toPrecision(Math.max(1, digits - 1)));
  return short.toExponential().replace("+", "").replaceAll("-", "−");
}

/** Type shrinks a little before digits go, and further only once they have. */
export function fitNumber(value: number, room: number, size: number, prefix = "") {
  const texts = [4, 3, 2, 1].map((digits) => prefix + rounded(value, digits));
  const fitting = (among: string[], least: number) => among.find((text) => textWidth(text, least) <= room);
  const text = fitting(texts.slice(0, 2), 12) ?? fitting(texts.slice(1), smallestSize) ?? texts[3];
  return { text, size: Math.min(size, Math.floor((2 * room) / textWidth(text, 1)) / 2) };
}

export function fitName(name: string, room: number, size: number) {
  const fitted = Math.max(smallestSize, Math.min(size, Math.floor(room / textWidth(name, 1))));
  let text = name;
  for (let most = Math.min(name.length, 60); most > 1 && textWidth(text, fitted) > room; most--)
    text = shorten(name, most);
  return { text, size: fitted };
}

/** One line, or two where it is too long and has a place to break. */
export function wrapName(name: string, room: number, size: number): string[] {
  const breaks = [...name.matchAll(/[ ·_]/g)].map(({ index }) => index + 1);
  if (textWidth(name, size) <= room || breaks.length === 0) return [name];
  const offCentre = (at: number) => Math.abs(at - name.length / 2);
  const [at] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  return [name.slice(0, at).trim(), name.slice(at)];
}
