import { expect, test } from 'vitest';
import { CROP_SIDE_PX } from '#shared/image.ts';
import { simulatedLoop } from '../test/frames/loops.ts';
import { replayCutouts } from '../test/frames/replaying.ts';
import { REAL_DATA } from '../test/support/folders.ts';

const LUMPS = 500;
const CUTOUT_BELTS = ['scuffed', 'sanded', 'ribbed', 'muddy', 'pitted'] as const;
const SHORT_EXPOSURE = { exposureUs: 100, gainDb: 14 };

function countVerdicts(results: { verdict: string }[]) {
  const groups = Map.groupBy(results, ({ verdict }) => verdict);
  return Object.fromEntries([...groups].map(([verdict, group]) => [verdict, group.length]));
}

test.each([
  ['0.2 m/s', 0.2, { seed: 11 }, {}],
  ['2 m/s, 20 lumps a second', 2, { seed: 12, lumpsPerSecond: 20, beltDirection: 'left' }, SHORT_EXPOSURE],
  ['0.7 m/s, dirtiest belt', 0.7, { seed: 13, lumpsPerSecond: 5, beltDirection: 'up', beltDirt: 1 }, {}],
] as const)('simulated lumps at %s', async (name, driveMps, setup, settings) => {
  const { world, watch, runPast, until, results, counts } = simulatedLoop(setup, settings);
  await watch();
  world.change({ driveMps });
  world.pour('mixed', LUMPS);
  // The heap and the simulator's caches fill during the first lumps.
  await until(() => results.length >= LUMPS / 5);
  const before = { ...counts, cpu: process.threadCpuUsage(), rssBytes: process.memoryUsage.rss() };
  await runPast(LUMPS - 1);
  const { user, system } = process.threadCpuUsage(before.cpu);
  const crops = results.filter(({ verdict }) => verdict === 'accepted');
  const lumps = new Set(crops.flatMap(({ serial }) => serial ?? [])).size;
  const cropsOfBelt = crops.filter(({ serial }) => serial === undefined).length;
  const figures = {
    lumps,
    twice: crops.length - cropsOfBelt - lumps,
    cropsOfBelt,
    cropsWithSomeBelt: crops.filter(({ isPure }) => !isPure).length,
    findings: countVerdicts(results),
    cpuMsPerFrame: (user + system - counts.cameraCpuUs + before.cameraCpuUs) / 1000 / (counts.frames - before.frames),
    memoryGrowthMb: (process.memoryUsage.rss() - before.rssBytes) / 1e6,
  };
  console.log(name, JSON.stringify(figures));
  expect(figures).toMatchObject({ twice: 0, cropsOfBelt: 0 });
  expect(lumps).toBeGreaterThanOrEqual(0.99 * LUMPS);
});

test.skipIf(!REAL_DATA)('real cut-outs through the replay camera', async () => {
  let acceptedLumps = 0;
  for (const [seed, belt] of CUTOUT_BELTS.entries()) {
    const { results, lumps } = await replayCutouts(belt, LUMPS / CUTOUT_BELTS.length, 20 + seed);
    const crops = results.filter(({ finding }) => finding.verdict === 'accepted');
    const accepted = new Set(crops.flatMap(({ lump }) => lump ?? []));
    const cropsOfBelt = crops.filter(({ lump }) => !lump).length;
    const missed = lumps.filter(({ lump }) => !accepted.has(lump)).map(({ squarePx }) => squarePx);
    const figures = {
      lumps: accepted.size,
      twice: crops.length - cropsOfBelt - accepted.size,
      cropsOfBelt,
      beltPixelsInCrops: crops.map(({ beltPixels }) => beltPixels).filter(Boolean),
      cannotHoldCrop: lumps.filter(({ squarePx }) => squarePx < CROP_SIDE_PX).length,
      largestSquaresOfMissedPx: missed,
      findings: countVerdicts(results.map(({ finding }) => finding)),
    };
    console.log(belt, JSON.stringify(figures));
    expect.soft(figures).toMatchObject({ twice: 0, cropsOfBelt: 0 });
    acceptedLumps += accepted.size;
  }
  expect(acceptedLumps).toBeGreaterThanOrEqual(0.99 * LUMPS);
});
