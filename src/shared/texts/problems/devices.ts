import type { Texts } from '../text.ts';

export const devicesProblems = {} as const satisfies Texts;
