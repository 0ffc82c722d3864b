export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** English, then Simplified Chinese. `{name}` marks a value to fill in; vue-i18n reserves `@` and `|`. */
export type Text = readonly [english: string, chinese: string];
export type Texts = Record<string, Text>;
export type TextValues = Record<string, string | number>;

export type PlaceholdersOf<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholdersOf<Rest>
  : never;

export function inLanguage(text: Text, language: Language): string {
  return text[LANGUAGES.indexOf(language)];
}

/** For the command line and reports. Screens hand the same texts to vue-i18n. */
export function formatText(text: Text, language: Language, values: TextValues = {}): string {
  return inLanguage(text, language).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
