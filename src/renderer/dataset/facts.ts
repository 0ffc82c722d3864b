import type { CropDetails } from '#shared/dataset.ts';
import { localTime, percent, significant } from '#shared/presentation/numbers.ts';
import type { Fact } from '#shared/presentation/tables.ts';
import { t } from '../app/i18n.ts';

function modelFact({ label, suggestion, score }: CropDetails): string {
  if (!suggestion || score === null) return '';
  const values = { label: t(`label.${suggestion}`), score: score.toFixed(2) };
  return t(label === 'unlabelled' ? 'dataset.modelLabelled' : 'dataset.modelDoubts', values);
}

export function mainFacts(crop: CropDetails): Fact[] {
  const facts: Fact[] = [
    [t('dataset.model'), modelFact(crop)],
    [t('dataset.lump'), crop.lump ?? t('dataset.ownLump')],
    [t('dataset.file'), crop.file ?? ''],
  ];
  return facts.filter(([, value]) => value);
}

export function allFacts(crop: CropDetails): Fact[] {
  const { notes, createdAt, scaleFactor, conditions, sharpness, clippedShare } = crop;
  const taken =
    conditions &&
    t('dataset.conditionsValue', {
      exposureUs: conditions.camera.exposureUs.toFixed(0),
      gainDb: conditions.camera.gainDb.toFixed(1),
      lights: conditions.lightLevels?.join(' / ') ?? '?',
      speed: conditions.beltSpeedMps.toFixed(2),
      mmPerPixel: significant(conditions.mmPerPixel),
    });
  const profile = conditions?.profile;
  const facts: Fact[] = [
    [t('dataset.resized'), scaleFactor === 1 ? '' : significant(scaleFactor)],
    [t('dataset.conditions'), taken ?? ''],
    [
      t('filter.profileId'),
      profile?.hasLeft ? t('dataset.leftProfile', { name: profile.name }) : (profile?.name ?? ''),
    ],
    [t('health.sharpness'), sharpness.toFixed(2)],
    [t('concern.clipped'), percent(clippedShare)],
    [t('filter.batchId'), notes],
    [t('dataset.stored'), localTime(createdAt)],
  ];
  return [...mainFacts(crop), ...facts.filter(([, value]) => value)];
}
