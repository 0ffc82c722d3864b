import type { Texts } from '../text.ts';

export const generalProblems = {
  unexpected: ['Something went wrong: {message}', '发生意外错误：{message}'],
  settingOutOfRange: [
    '{setting} must be between {min} and {max}, not {value}.',
    '{setting} 必须在 {min} 到 {max} 之间，不能是 {value}。',
  ],
} as const satisfies Texts;
