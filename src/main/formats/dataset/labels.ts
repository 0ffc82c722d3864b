import { type Label, LABELS } from '#shared/dataset.ts';

const NAMES: Record<Label, string[]> = {
  coal: ['coal', 'coals', '煤', '煤炭', '煤块', '精煤'],
  gangue: ['gangue', 'gangues', '矸石', '煤矸石', '矸', '矸石块'],
  mixed: ['mixed', '混合', '夹矸煤'],
  foreign: ['foreign', '异物'],
  unlabelled: ['unlabelled', 'unlabeled', '未标注'],
};

/** Without the differences that people do not see: case, spaces around it, and full-width or decomposed letters. */
export function plain(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

const LABEL_OF_NAME = new Map(LABELS.flatMap((label) => NAMES[label].map((name) => [name, label])));

/** The label that a folder name or cell means. Only whole names count: 煤矸石 holds 煤, but is gangue. */
export function labelNamed(text: string): Label | undefined {
  return LABEL_OF_NAME.get(plain(text));
}
