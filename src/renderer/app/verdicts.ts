import type { Label } from '#shared/dataset.ts';
import type { Decision } from '#shared/model.ts';
import { t } from './i18n.ts';

export const LABEL_COLOURS: Record<Label, string> = {
  coal: '#5bb8f0',
  gangue: '#f0a840',
  mixed: '#35c28f',
  foreign: '#cc79a7',
  unlabelled: '#93a1ae',
};

const { coal, gangue, foreign } = LABEL_COLOURS;
export const VERDICT_COLOURS: Record<Decision, string> = { coal, gangue, unknown: foreign };

export function verdictName(label: Decision): string {
  return t(label === 'unknown' ? 'verdict.unknown' : `label.${label}`);
}
