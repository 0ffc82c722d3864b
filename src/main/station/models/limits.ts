import type { ModelCard } from '#shared/model.ts';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import { resultTexts } from '#shared/texts/results.ts';
import { limitTexts } from '#shared/texts/screens/models.ts';
import { formatText, type Text, type TextValues } from '#shared/texts/text.ts';

/** With fewer, a test accuracy of 90% is uncertain by ten points or more. */
const FEW_TEST_LUMPS = 35;

const worded = (text: Text, values?: TextValues): Text => [
  formatText(text, 'en', values),
  formatText(text, 'zh', values),
];

/** `alikeCrops` is how many training crops were taken as the card's imaging says. */
export function limitsOf(card: Omit<ModelCard, 'limits'>, alikeCrops: number): Text[] {
  const { data, settings, testLumps, trainCrops, imaging } = card;
  const limits = cautionsAbout(data, settings.split).map(({ key, values }) => worded(resultTexts[key], values));
  if (testLumps < FEW_TEST_LUMPS) limits.push(worded(limitTexts.fewLumps, { lumps: testLumps }));
  if (!imaging) limits.push(limitTexts.noImaging);
  else if (alikeCrops < trainCrops) limits.push(worded(limitTexts.mixedImaging, { alikeCrops, trainCrops }));
  return limits;
}
