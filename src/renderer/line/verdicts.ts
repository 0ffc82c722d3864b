import type { Decision } from '#shared/model.ts';
import { t } from '../app/i18n.ts';

export const VERDICT_COLOURS: Record<Decision, string> = { coal: '#5bb8f0', gangue: '#f0a840', unknown: '#cc79a7' };

export function verdictName(label: Decision): string {
  return t(label === 'unknown' ? 'line.unknown' : `label.${label}`);
}

export function shareText(share: number | null): string {
  return share === null ? '–' : `${(100 * share).toFixed(1)}%`;
}
