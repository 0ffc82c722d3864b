import { colourErrorOf } from '#core/calibration/card.ts';
import { clamp } from '#shared/arithmetic.ts';
import { GREY_TARGET, limitOf, MAX_GAIN_DB } from '#shared/calibration/checks.ts';
import type { Curve } from '#shared/calibration/procedure.ts';
import { significant } from '#shared/presentation/numbers.ts';
import { problem } from '#shared/problem.ts';
import { asPercent, brighten, type Budget, budgetFor, demandCard, exposeRoughly, reach } from '../brightness.ts';
import { blurLimitUs, type Draft } from '../draft.ts';
import type { Stand } from '../stand.ts';

const MAX_BALANCE_TRIES = 6;
const NEUTRAL_WITHIN = 0.003;
/** One lump stands for all, so it is held to a fifth of the limit. */
const CLIPPING_AIM = 0.001;
const DIMMING_STEP = 0.94;

export const budgetOf = (stand: Stand, draft: Draft): Budget => budgetFor(stand, draft.litLevels, blurLimitUs(draft));

export async function exposure(stand: Stand, draft: Draft): Promise<void> {
  demandCard(stand, await exposeRoughly(stand, { level: GREY_TARGET }));
  const { survey, levels, neededGainDb } = await reach(stand, { level: GREY_TARGET }, budgetOf(stand, draft));
  draft.greyTarget = GREY_TARGET;
  stand.result.curve = { kind: 'approach', points: levels.map((level, at) => [at + 1, level]) };

  const { exposureUs, gainDb } = stand.camera;
  const blurPx = (exposureUs * draft.beltSpeedMps) / 1000 / draft.mmPerPixel;
  const slowerBy = (factor: number): string => significant(draft.beltSpeedMps / factor, 2);
  stand.record('blur', blurPx, problem('shutterBinds', { exposureUs, speedMps: slowerBy(blurPx) }));
  const missing = 10 ** ((neededGainDb - Math.min(MAX_GAIN_DB, stand.ranges.gainDb.max)) / 20);
  const lightBinds = problem('lightBinds', { percent: asPercent(missing), speedMps: slowerBy(missing) });
  stand.record('gain', gainDb, lightBinds);
  const error = survey.level / GREY_TARGET - 1;
  const advice = missing > 1 ? lightBinds : problem('greyOutOfReach');
  stand.demand('greyError', error, advice);
  stand.record('greyError', error);
}

export async function whiteBalance(stand: Stand): Promise<void> {
  let survey = await stand.survey();
  demandCard(stand, survey);
  for (let tries = 0; tries < MAX_BALANCE_TRIES && colourErrorOf(survey) > NEUTRAL_WITHIN; tries++) {
    const { red, green, blue } = stand.camera.whiteBalance;
    const evened = (gain: number, level: number): number => clamp((gain * survey.level) / level, 1 / 16, 15);
    await stand.setCamera({ whiteBalance: { red: evened(red, survey.red), green, blue: evened(blue, survey.blue) } });
    survey = await stand.survey();
  }
  stand.record('colour', colourErrorOf(survey), problem('colourOutOfReach'));
}

export async function highlights(stand: Stand, draft: Draft): Promise<void> {
  const { min: lowestTarget = 0 } = limitOf('greyTarget');
  const curve: Curve = (stand.result.curve = { kind: 'clipping', points: [] });
  for (;;) {
    const { clippedShare, contrast } = await stand.measure((frames) => frames.measureMiddle());
    stand.demand('lumpContrast', contrast, problem('noLumpInMiddle'));
    curve.points.push([draft.greyTarget, 100 * clippedShare]);
    const lower = Math.round(draft.greyTarget * DIMMING_STEP);
    if (clippedShare <= CLIPPING_AIM || lower < lowestTarget) {
      stand.record('clipping', clippedShare, problem('highlightsBind'));
      stand.record('greyTarget', draft.greyTarget);
      return;
    }
    await brighten(stand, lower / draft.greyTarget, budgetOf(stand, draft));
    draft.greyTarget = lower;
  }
}
