import { describe, expect, test } from 'vitest';
import { DriftMonitor } from '#core/trust/drift.ts';
import { imagingDifferences, usualConditions } from '#core/trust/imaging.ts';
import { noveltyOf } from '#core/trust/reference.ts';
import { fitReference } from '#core/trust/reference-fit.ts';
import { TRAITS, traitsOf } from '#core/trust/traits.ts';
import { REAL_DATA } from '../support/folders.ts';
import { texture } from '../support/pictures.ts';
import { FOREIGN_KINDS, foreignCrop, throughDirtyLens } from './foreign.ts';
import { realCrops, splitByLump } from './real-crops.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const mapPixels = (crop, change) => ({ ...crop, pixels: crop.pixels.map(change) });
const dimmed = (crop, share) => mapPixels(crop, (value) => Math.round(share * value));
const named = (traits) => Object.fromEntries(TRAITS.map((name, index) => [name, traits[index]]));

/** The monitor's answer after 100 crops, taken from `feed` in turn. */
function driftAfter(reference, feed, monitor = new DriftMonitor(reference)) {
  return Array.from({ length: 100 }, (_, at) => monitor.add(feed[at % feed.length])).at(-1);
}

describe('traits', () => {
  test('have the values that a drawn crop must give', () => {
    // Columns of 10 px, alternately at the colour and 30 above it. At 5 px, 1 neighbour of 2 is in another column.
    const striped = (_, at) => [102, 62, 32][at % 3] + 30 * (Math.floor(((at / 3) % 200) / 10) % 2);
    const traits = named(traitsOf(mapPixels(texture('coal', 1), striped)));
    expect(traits.brightness).toBeCloseTo(Math.log((120 + 80 + 50) / 3), 10);
    expect(traits.redness).toBeCloseTo(Math.log(120 / 80), 10);
    expect(traits.blueness).toBeCloseTo(Math.log(50 / 80), 10);
    expect(traits.sharpness).toBeCloseTo(Math.log(12.1 / 30.1) / 2, 1);
    expect(traits.grain).toBeCloseTo(Math.log(42.1 / 0.1), 1);
  });

  test.each([0, 255])('of a blank crop at %i are finite', (level) => {
    expect(traitsOf(mapPixels(texture('coal', 1), () => level)).every(Number.isFinite)).toBe(true);
  });
});

describe('on drawn crops', () => {
  const drawn = (label, firstSeed) => Array.from({ length: 60 }, (_, seed) => texture(label, firstSeed + seed));
  const reference = fitReference(
    ['coal', 'gangue'].flatMap((label) =>
      drawn(label, 0).map((crop) => ({ label, lump: null, traits: traitsOf(crop) })),
    ),
  );
  const [coal, gangue] = [drawn('coal', 100), drawn('gangue', 200)];
  const both = coal.flatMap((crop, index) => [crop, gangue[index]]);

  test('new crops are known, and foreign things are not', () => {
    expect(mean(both.map((crop) => noveltyOf(reference, traitsOf(crop)) > 1))).toBeLessThanOrEqual(0.02);
    const foreign = FOREIGN_KINDS.flatMap((kind) => [1, 2, 3].map((seed) => foreignCrop(kind, seed, both[seed])));
    expect(foreign.filter((crop) => noveltyOf(reference, traitsOf(crop)) <= 1)).toHaveLength(0);
  });

  test('neither a change of feed nor a few foreign things raise an alarm', () => {
    const foreign = FOREIGN_KINDS.map((kind) => foreignCrop(kind, 1, coal[0]));
    for (const feed of [coal, gangue, both, [...foreign, ...both]]) {
      expect(driftAfter(reference, feed.map(traitsOf)).alarms).toEqual([]);
    }
  });

  test('dimmer lights raise the brightness alarm, which ends when they are put right', () => {
    const monitor = new DriftMonitor(reference);
    expect(monitor.add(traitsOf(coal[0]))).toBeUndefined();
    const dim = both.map((crop) => traitsOf(dimmed(crop, 0.8)));
    expect(driftAfter(reference, dim, monitor)).toMatchObject({
      alarms: ['brightness'],
      brightnessRatio: expect.closeTo(0.8, 1),
    });
    expect(driftAfter(reference, both.map(traitsOf), monitor).alarms).toEqual([]);
  });

  test('a lens going out of focus raises the features alarm', () => {
    const blurred = both.slice(0, 10).map((crop) => traitsOf(throughDirtyLens(crop, 1, 0)));
    expect(driftAfter(reference, blurred).alarms).toContain('features');
  });
});

test.skipIf(!REAL_DATA)(
  'over 30 splits by lump, real test crops are known and quiet, and foreign things are not',
  () => {
    const crops = realCrops().map((one) => ({ ...one, traits: traitsOf(one.crop) }));
    const foreign = FOREIGN_KINDS.flatMap((kind) =>
      Array.from({ length: 50 }, (_, seed) => traitsOf(foreignCrop(kind, 1000 + seed, crops[6 * seed + 3].crop, true))),
    );
    const runs = Array.from({ length: 30 }, (_, run) => {
      const { train, test } = splitByLump(crops, 101 + run);
      const reference = fitReference(train);
      const unknownShare = (rows) => mean(rows.map((traits) => noveltyOf(reference, traits) > 1));
      const feedOf = (...labels) => test.filter(({ label }) => labels.includes(label)).map(({ traits }) => traits);
      return {
        real: unknownShare(feedOf('coal', 'gangue')),
        foreign: unknownShare(foreign),
        alarms: mean([feedOf('coal'), feedOf('gangue')].map((feed) => driftAfter(reference, feed).alarms.length > 0)),
      };
    });
    expect(mean(runs.map((run) => run.real))).toBeLessThanOrEqual(0.02);
    expect(mean(runs.map((run) => run.foreign))).toBeGreaterThanOrEqual(0.9);
    expect(mean(runs.map((run) => run.alarms))).toBeLessThanOrEqual(0.02);
  },
);

test('imaging differs only by what changes the look of a crop', () => {
  const whiteBalance = { red: 1, green: 1, blue: 1 };
  const taken = (camera, others = {}) => ({
    camera: { exposureUs: 500, gainDb: 0, whiteBalance, pixelFormat: 'mono8', frameRateFps: 35, ...camera },
    lightLevels: [180, 180],
    mmPerPixel: 0.1,
    ...others,
  });
  const alike = taken({ exposureUs: 504, gainDb: 0.1, frameRateFps: 10 }, { lightLevels: undefined });
  const unlike = taken({ gainDb: 3 }, { lightLevels: [180, 120] });
  expect(imagingDifferences(taken({}), alike)).toEqual([]);
  expect(imagingDifferences(taken({}), unlike)).toEqual([
    { setting: 'gainDb', expected: 0, found: 3 },
    { setting: 'lightLevels.1', expected: 180, found: 120 },
  ]);
  expect(usualConditions([unlike, taken({}), alike])).toEqual([taken({}), alike]);
});
