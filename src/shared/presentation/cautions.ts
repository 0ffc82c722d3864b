import type { DataDescription, SplitSettings } from '../dataset.ts';
import type { ResultTextKey, Translate } from '../texts/results.ts';
import type { TextValues } from '../texts/text.ts';
import type { NamedFigure } from './charts.ts';
import { significant } from './numbers.ts';

const MIXED_SCALE_RATIO = 1.1;

export interface Caution {
  key: ResultTextKey;
  values: TextValues;
}

/** What a reader must know before believing figures that were made from these crops. */
export function cautionsAbout(data: DataDescription, split?: SplitSettings): Caution[] {
  const [least, greatest] = data.scaleFactors;
  const cautions: Caution[] = [];
  if (data.simulatedCrops > 0) cautions.push({ key: 'caution.simulated', values: { count: data.simulatedCrops } });
  if (greatest > MIXED_SCALE_RATIO * least) {
    cautions.push({
      key: 'caution.mixedScales',
      values: { least: significant(least), greatest: significant(greatest) },
    });
  }
  if (split?.mode === 'random' && data.lumps < data.coal + data.gangue)
    cautions.push({ key: 'caution.randomSplit', values: {} });
  return cautions;
}

/** For a chart that leaves its report, and so the cautions. */
export function markedIfSimulated(figure: NamedFigure, { data }: { data: DataDescription }, t: Translate): NamedFigure {
  return data.simulatedCrops > 0 ? { ...figure, title: t('caution.simulatedChart', { title: figure.title }) } : figure;
}
