import { LABELS } from '#shared/dataset.ts';

export const LABEL_OF_KEY = new Map(
  LABELS.flatMap((label, at) => ['Digit', 'Numpad'].map((keys) => [`${keys}${at + 1}`, label])),
);
