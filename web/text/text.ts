export const languages = ["en", "ja", "zh"] as const;
export type Language = (typeof languages)[number];

/** One message in every language. `{0}` stands for a value, `{0|row|rows}` for the word that fits its count. */
export type Text = readonly [english: string, japanese: string, chinese: string];
export type Value = string | number | Text;

/** The first of these language tags that is one of ours, else English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] as Language);
  return codes.find((code) => languages.includes(code)) ?? "en";
}

export function say(language: Language, text: Text, ...values: Value[]): string {
  return text[languages.indexOf(language)].replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, index, one, many) => {
    const value = values[index];
    if (many) return value === 1 ? one : many;
    // toLocaleString() takes 15 ms on its first call, which would hold up the first figure.
    if (typeof value === "number") return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
    return typeof value === "string" ? value : say(language, value);
  });
}

/** An error whose message is English, and which a page can say again in its reader's language. */
export class LabError extends Error {
  readonly text: Text;
  readonly values: Value[];

  constructor(text: Text, ...values: Value[]) {
    super(say("en", text, ...values));
    this.text = text;
    this.values = values;
  }
}

/** An error in the reader's language, if it has one. Each script has its own LabError, so it goes by shape. */
export function sayError(language: Language, error: unknown): string {
  const { text, values, message } = error as LabError;
  return text ? say(language, text, ...values) : message;
}

/** A bad value as an error message quotes it. */
export function quote(value: unknown): string {
  const isStructured = typeof value === "string" || (typeof value === "object" && value !== null);
  const text = isStructured
    ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part))
    : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
