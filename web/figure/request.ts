import { checkField, choice, isRecord, number } from "../engine/fields.ts";
import { badValue, like, unknownName } from "../engine/words.ts";
import { attributeNames, attributeText, toAttribute } from "../scene/attributes.ts";
import { filled, LabError, quote } from "../text/text.ts";

const pixels = number((value) => typeof value === "number" && value >= 40 && value <= 4000, "40 … 4000");

const pictureTable = { width: pixels, height: pixels, theme: choice(["light", "dark", "auto"]) };

export const requestNames = [...new Set([...attributeNames, "view", ...Object.keys(pictureTable)])];

/** The text of each attribute, under its hyphenated name. */
export function readRequest(request: unknown): Map<string, string> {
  if (!isRecord(request))
    throw new LabError(badValue, "attributes", quote(request), filled(like, '{ preset: "and" }'));
  const texts = new Map<string, string>();
  for (const [name, value] of Object.entries(request)) {
    const attribute = toAttribute(name);
    if (!requestNames.includes(attribute))
      throw new LabError(unknownName, quote(name), requestNames.join(", "));
    if (value !== undefined && value !== null) texts.set(attribute, attributeText(attribute, value));
  }
  return texts;
}

export function readField<Value>(texts: Map<string, string>, name: keyof typeof pictureTable) {
  const text = texts.get(name);
  const value = text ? pictureTable[name].read(text) : undefined;
  checkField(pictureTable[name], name, value, text);
  return value as Value | undefined;
}
