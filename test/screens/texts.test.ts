import { expect, test, vi } from 'vitest';
import { createI18n } from 'vue-i18n';
import { screenTexts } from '#shared/texts/screens/index.ts';
import { formatText, inLanguage, LANGUAGES } from '#shared/texts/text.ts';

const placeholders = (template) => [...new Set(template.match(/(?<=\{)\w+(?=\})/g))].sort();

test('both languages fill in the same values', () => {
  for (const [key, [english, chinese]] of Object.entries(screenTexts)) {
    expect(placeholders(chinese), key).toEqual(placeholders(english));
  }
});

test.each(LANGUAGES)('vue-i18n words every %s text as the command line does', (language) => {
  const warn = vi.spyOn(console, 'warn');
  const texts = Object.values(screenTexts);
  const messages = Object.fromEntries(texts.map((text, at) => [`t${at}`, inLanguage(text, language)]));
  const { t } = createI18n({ legacy: false, locale: language, messages: { [language]: messages } }).global;
  texts.forEach((text, at) => {
    const values = Object.fromEntries(placeholders(text[0]).map((name) => [name, `<b>@${name}|{x}`]));
    expect(t(`t${at}`, values)).toBe(formatText(text, language, values));
  });
  expect(warn).not.toHaveBeenCalled();
});
