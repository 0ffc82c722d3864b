import type { Texts } from '../text.ts';

export const framesProblems = {} as const satisfies Texts;
