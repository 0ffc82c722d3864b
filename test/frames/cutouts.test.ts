import { expect, test } from 'vitest';
import { seededRandom } from '#core/random.ts';
import { REAL_DATA } from '../support/folders.ts';
import { beltTile } from './belts.ts';
import { disc, Recording } from './recording.ts';
import { replay, replayCutouts } from './replaying.ts';

test.skipIf(!REAL_DATA)('real lumps on a belt of their own brightness each give one crop without belt', async () => {
  const { results, lumps } = await replayCutouts('mottled', 5, 1);
  expect(results).toHaveLength(lumps.length);
  for (const { lump, squarePx } of lumps) {
    const result = results.find((found) => found.lump === lump)!;
    if (squarePx > 220) expect([result.finding.verdict, result.beltPixels]).toEqual(['accepted', 0]);
  }
});

test('a replay tells lumps from crumbs and from a huddle around a gap, then ends', async () => {
  const random = seededRandom(1);
  const at = (diameterPx: number, xPx: number, yPx: number) => ({ ...disc(diameterPx, random), xPx, yPx });
  const [whole, small, crumb] = [at(400, -420, 60), at(230, -300, 560), at(90, -200, 860)];
  const huddle = [at(340, -1300, 150), at(340, -1300, 485), at(340, -1010, 318)];
  const recording = new Recording(beltTile('woven'), [whole, small, crumb, ...huddle], 1400, 1024);
  const { results, ending } = await replay(recording, 200);

  expect(ending).toEqual({ code: 'replayEnded', details: { count: 14 } });
  const verdictsOf = (lump: unknown) => results.flatMap((found) => (found.lump === lump ? found.finding.verdict : []));
  expect([whole, small, crumb].map(verdictsOf)).toEqual([['accepted'], ['tooSmall'], []]);
  expect(new Set(results.slice(2).map(({ finding }) => finding.verdict))).toEqual(new Set(['touching']));
  const { finding, beltPixels } = results.find(({ lump }) => lump === whole)!;
  expect(beltPixels).toBe(0);
  expect(finding.widthMm).toBeCloseTo(40, -0.6);
  expect(Math.max(finding.overview.widthPx, finding.overview.heightPx)).toBe(200);
});
