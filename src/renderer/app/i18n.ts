import { watchEffect } from 'vue';
import { createI18n } from 'vue-i18n';
import { type Problem, wordProblem } from '#shared/problem.ts';
import { screenTexts, type TextKey } from '#shared/texts/screens/index.ts';
import { inLanguage, type Language, type TextValues } from '#shared/texts/text.ts';

const STORAGE_KEY = 'language';

function messagesIn(language: Language): Record<string, string> {
  return Object.fromEntries(Object.entries(screenTexts).map(([key, text]) => [key, inLanguage(text, language)]));
}

export const i18n = createI18n({
  legacy: false,
  locale: (localStorage.getItem(STORAGE_KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
  messages: { en: messagesIn('en'), zh: messagesIn('zh') },
  // Keys hold dots, but are not paths.
  messageResolver: (messages, key) => (messages as Record<string, string>)[key] ?? null,
});

export const language = i18n.global.locale;
watchEffect(() => (document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en'));

export function switchLanguage(): void {
  language.value = language.value === 'zh' ? 'en' : 'zh';
  localStorage.setItem(STORAGE_KEY, language.value);
}

export function t(key: TextKey, values: TextValues = {}): string {
  return i18n.global.t(key, values);
}

/** For keys made from data, which may have no text. */
export function tOr(key: string, fallback: string): string {
  return key in screenTexts ? t(key as TextKey) : fallback;
}

export function tProblem(problem: Problem): string {
  return wordProblem(problem, t);
}
