// Numbers and names, made to fit the room that they have.
import { textWidth } from "../../marks/lettering.ts";
import { shorten } from "../../marks/marks.ts";
import { showNumber } from "../../text/number.ts";

const smallestSize = 10;

function rounded(value: number, digits: number): string {
  const size = Math.abs(value);
  if (size === 0 || !Number.isFinite(size)) return showNumber(value);
  if (size >= 1e-3 && size < 1e5) {
    const near = Number(value.toPrecision(digits));
    if (Math.abs(near) >= 10 ** digits) return showNumber(Math.round(value));
    // A rounded number keeps its last zeros, so that 0.999 is not taken for 1.
    return showNumber(near) === showNumber(value, 9)
      ? showNumber(near)
      : value.toPrecision(digits).replace("-", "−");
  }
  const short = Number(value.toPrecision(Math.max(1, digits - 1)));
  return short.toExponential().replace("+", "").replaceAll("-", "−");
}

/** For bold type. It shrinks a little before digits go, and further only once they have. */
export function fitNumber(value: number, room: number, size: number, prefix = "") {
  const isShort = rounded(value, 4) === rounded(value, 9);
  const texts = [isShort ? 4 : 3, 3, 2].map((digits) => prefix + rounded(value, digits));
  const fits = (text: string) => textWidth({ text, size: 10.5, isBold: true }) <= room;
  const text = texts.find(fits) ?? texts[2];
  return {
    text,
    size: Math.min(size, Math.floor((2 * room) / textWidth({ text, size: 1, isBold: true })) / 2),
  };
}

export function fitName(name: string, room: number, size: number, isBold = false) {
  const fitted = Math.max(
    smallestSize,
    Math.min(size, Math.floor(room / textWidth({ text: name, size: 1, isBold }))),
  );
  let text = name;
  for (
    let most = Math.min(name.length, 60);
    most > 1 && textWidth({ text, size: fitted, isBold }) > room;
    most--
  )
    text = shorten(name, most);
  return { text, size: fitted, isBold };
}

/** Two lines, if it has a place to break. */
export function breakName(name: string): string[] {
  const offCentre = (at: number) => Math.abs(at - name.length / 2);
  const breaks = [...name.matchAll(/(?<!,)[ ·_=](?!$)/g)].map(({ index }) => index + 1);
  const [at] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  return at ? [name.slice(0, at).trim(), name.slice(at)] : [name];
}
