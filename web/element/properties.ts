// React, Vue and Svelte set a property where an element has one. Without it, React would drop bias={false}.
import type { Options } from "../engine/options.ts";
import { attributeText } from "../scene/attributes.ts";
import type { View } from "../scene/view.ts";

interface Values extends Options, Omit<View, "chosen"> {
  for: string;
  preset: string;
  points: (number | string)[][];
  classes: (number | string)[];
  names: string[];
  classNames: string[];
  autoplay: boolean;
  readonly: boolean;
  theme: string;
  alt: string;
}

/** Each takes its value or the attribute's text, and gives the text. */
export type AttributeProperties = {
  [Name in keyof Values]?:
    | Values[Name]
    | string
    | null
    | (Name extends "start" | "weights" ? number[] | number[][] : never);
};

const toProperty = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const namesOf = (attribute: string): string[] =>
  attribute === "for" ? ["for", "htmlFor"] : [attribute, toProperty(attribute)];

/** Gives each attribute a property, as max-epochs and as maxEpochs, unless the element has one of that name. */
export function reflect(prototype: HTMLElement, attributes: string[]): void {
  for (const attribute of attributes) {
    for (const name of namesOf(attribute)) {
      // The browser's `lang` reflects already. Its `when`, a method of every event target, is replaced.
      if (name === "lang" || Object.getOwnPropertyDescriptor(prototype, name)) continue;
      Object.defineProperty(prototype, name, {
        configurable: true,
        get(this: HTMLElement) {
          return this.getAttribute(attribute);
        },
        set(this: HTMLElement, value: unknown) {
          if (value === null || value === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, attributeText(attribute, value));
        },
      });
    }
  }
}

/** A property set before this script ran hides the accessor. Takes those away, to be set again. */
export function takeEarlyProperties(element: HTMLElement, attributes: string[]): Record<string, unknown>[] {
  const own = Object.keys(element);
  const early = [...new Set(attributes.flatMap(namesOf))].filter((name) => own.includes(name));
  return early.map((name) => {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    return { [name]: value };
  });
}
