import { lightContrastOf, unevennessOf } from '#core/calibration/card.ts';
import { Correction, correctionFor } from '#core/calibration/correction.ts';
import { coarsened } from '#core/calibration/field.ts';
import { meanOf } from '#shared/arithmetic.ts';
import { problem } from '#shared/problem.ts';
import { demandCard, mapOf, reach } from '../brightness.ts';
import type { Draft } from '../draft.ts';
import { type Stand, USUAL_FRAMES } from '../stand.ts';
import { budgetOf } from './exposure.ts';

const DARK_COLUMNS = 16;

export async function dark(stand: Stand, draft: Draft): Promise<void> {
  const { field, level } = await stand.survey();
  stand.demand('darkLevel', level, problem('lensNotCapped'));
  stand.record('darkLevel', level);
  draft.dark = coarsened(field, DARK_COLUMNS);
}

export async function flat(stand: Stand, draft: Draft): Promise<void> {
  const first = await stand.survey();
  demandCard(stand, first);
  stand.demand('cardCover', lightContrastOf(first.field), problem('noGreyCard'));
  await reach(stand, { level: draft.greyTarget }, budgetOf(stand, draft));
  draft.correction = correctionFor((await stand.survey(2 * USUAL_FRAMES)).field, draft.dark);
  await stand.devices.frames.setCorrection({ ...draft.correction, corner: stand.camera.region });

  // Judged on other frames than those it was made from.
  const corrected = new Correction(draft.correction).ofField((await stand.survey(2 * USUAL_FRAMES)).field);
  const { grain } = await stand.measure((frames) => frames.measureMiddle());
  draft.card = { level: meanOf(corrected.values), grain };
  stand.result.map = mapOf(corrected);
  stand.record('evenness', unevennessOf(corrected), problem('cardMoved'));
  stand.record('finalGreyError', draft.card.level / draft.greyTarget - 1, problem('greyOutOfReach'));
}
