const languages = ["en", "ja", "zh"] as const;
export type Language = (typeof languages)[number];

/** A message. `{0}` stands for a value, and `{0|row|rows}` for the word that fits its count. */
export interface Text {
  readonly english: string;
  readonly values: readonly Value[];
}
/** A string is shown as it is, so that users' own words are never translated. */
export type Value = string | number | Text;

/** Marks a message. Its Japanese and Chinese stand under its English in the same folder's translations.json. */
export const text = (english: string): Text => ({ english, values: [] });

/** A message with its values, to be said later in whatever language is then wanted. */
export const filled = ({ english }: Text, ...values: Value[]): Text => ({ english, values });

const translations: Record<Language, Map<string, string>> = { en: new Map(), ja: new Map(), zh: new Map() };

export function addTranslations(language: Language, catalogue: Record<string, string>): void {
  for (const [english, translated] of Object.entries(catalogue))
    translations[language].set(english, translated);
}

/** The first of these language tags that is one of ours, else English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] as Language);
  return codes.find((code) => languages.includes(code)) ?? "en";
}

/** With commas between thousands. toLocaleString() takes 15 ms on its first call, which would hold up the first figure. */
export const showCount = (value: number): string =>
  String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

export type Say = (message: Text, ...values: Value[]) => string;

/** In English until the language has been loaded. */
export function say(language: Language, message: Text, ...given: Value[]): string {
  const values = [...message.values, ...given];
  return (translations[language].get(message.english) ?? message.english).replace(
    /\{(\d)(?:\|(.*?)\|(.*?))?\}/g,
    (_, index, one, many) => {
      const value = values[index];
      if (many) return value === 1 ? one : many;
      if (typeof value === "number") return showCount(value);
      return typeof value === "string" ? value : say(language, value);
    },
  );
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

/** An error in the reader's language, if it has one. */
export const sayError = (language: Language, error: unknown): string =>
  error instanceof LabError ? say(language, error.text, ...error.values) : (error as Error).message;

/** A bad value as an error message quotes it. */
export function quote(value: unknown): string {
  const isStructured = typeof value === "string" || (typeof value === "object" && value !== null);
  const text = isStructured
    ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part))
    : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
