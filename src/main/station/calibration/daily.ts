import { colourErrorOf, dustSpotsIn, unevennessOf } from '#core/calibration/card.ts';
import { Correction } from '#core/calibration/correction.ts';
import type { Survey } from '#core/calibration/survey.ts';
import { meanOf } from '#shared/arithmetic.ts';
import { MAX_GAIN_DB } from '#shared/calibration/checks.ts';
import type { Profile } from '#shared/calibration/profile.ts';
import { problem } from '#shared/problem.ts';
import { MAX_LIGHT_LEVEL } from '#shared/rig/lights.ts';
import { asPercent, demandCard, mapOf, reach } from './brightness.ts';
import { type Stand, USUAL_FRAMES } from './stand.ts';

/** A card with less grain than this shows nothing of the focus. */
const LEAST_GRAIN = 0.003;

/** Compares the grey card today with the profile's. Restoring uses light, then gain: a longer exposure would blur. */
export async function dailyCheck(stand: Stand, profile: Profile, restoreBrightness: boolean): Promise<void> {
  const { card, settings } = profile;
  const correction = new Correction(profile);
  const levelOf = ({ field }: Survey): number => meanOf(correction.ofField(field).values);
  if (restoreBrightness) {
    demandCard(stand, await stand.survey());
    const { exposureUs, gainDb } = settings.imaging;
    const budget = {
      exposureUs: { min: exposureUs, max: exposureUs },
      lightLevels: settings.lightLevels,
      mostLight: MAX_LIGHT_LEVEL,
      gainDb: { min: gainDb, max: Math.max(gainDb, Math.min(MAX_GAIN_DB, stand.ranges.gainDb.max)) },
    };
    await reach(stand, { level: card.level, levelOf }, budget);
  }

  const survey = await stand.survey(2 * USUAL_FRAMES);
  demandCard(stand, survey);
  const corrected = correction.ofField(survey.field);
  const share = meanOf(corrected.values) / card.level;
  const { grain } = await stand.measure((frames) => frames.measureMiddle());
  const remedy = stand.hasLightKnobs
    ? problem('turnBothLights', { percent: asPercent(1 / share) })
    : problem(restoreBrightness ? 'brightnessOutOfReach' : 'brightnessChanged');
  stand.result.map = mapOf(corrected);
  stand.record('brightness', share - 1, remedy);
  stand.record('evenness', unevennessOf(corrected), problem('evennessChanged'));
  stand.record('colour', colourErrorOf(survey), problem('colourChanged'));
  if (card.grain >= LEAST_GRAIN) stand.record('sharpness', grain / card.grain, problem('focusChanged'));
  stand.record('newDust', dustSpotsIn(corrected), problem('dustFound'));
}
