import { expect, test } from 'vitest';
import { simulatedBelt } from '#rig/simulator/belt.ts';
import type { SimulatedWorld } from '#rig/simulator/world.ts';
import { FLAWLESS, mean, mismatch, pixelsWhere, smallRig, smallWorld } from './rig.ts';
import { trueLumps } from './truth.ts';

type TrueLump = ReturnType<typeof trueLumps>[number];

/** Runs the belt for a while with no camera, and lists what was in view at each step. */
function watch(world: SimulatedWorld, seconds: number, stepS: number) {
  return Array.from({ length: Math.round(seconds / stepS) }, () => (world.step(stepS), trueLumps(world)));
}

const bySerial = (lumps: TrueLump[]) => [...new Map(lumps.map((lump) => [lump.serial, lump])).values()];
const overlapMm = (a: TrueLump, b: TrueLump) => Math.max(...a.edge.map(({ x, y }) => b.insideMm(x, y)));

test('the belt starts at rest and empty, and poured lumps wait out of view', () => {
  const { shoot, world } = smallRig(FLAWLESS);
  const empty = shoot();
  expect(trueLumps(world)).toEqual([]);
  world.pour('gangue', 1_000_000);
  expect(mismatch(empty, shoot())).toBeLessThan(1.8);
});

test('a placed lump shows where the truth says, with a shadow round it, until it is cleared', () => {
  const { shoot, world } = smallRig(FLAWLESS);
  const empty = shoot();
  world.place('coal');
  world.place('gangue');
  const frame = shoot();
  const [lump, ...others] = trueLumps(world);
  expect([lump, others]).toMatchObject([{ serial: 1, material: 'gangue', xPx: 306, yPx: 256 }, []]);
  const change = (fromMm: number, toMm: number) => {
    const band = (x: number, y: number) => lump.insideMm(x, y) > fromMm && lump.insideMm(x, y) < toMm;
    const belt = pixelsWhere(empty, band);
    return Float64Array.from(pixelsWhere(frame, band), (value, index) => value / belt[index] - 1);
  };
  expect(mean(change(1, 100).map(Math.abs))).toBeGreaterThan(0.3);
  expect(mean(change(-1.5, -0.7))).toBeCloseTo(-0.41, 1);
  expect(mean(change(-1000, -7).map(Math.abs))).toBeLessThan(0.04);
  world.clear();
  expect(mismatch(empty, shoot())).toBeLessThan(1.8);
});

test('a seed repeats its frames exactly, and its n-th lump however that arrives', () => {
  const secondLump = (seed: number, first: (world: SimulatedWorld) => void) => {
    const { shoot, world } = smallRig({ seed });
    first(world);
    world.place('coal');
    return shoot();
  };
  const frame = secondLump(7, (world) => world.place('gangue'));
  const afterPouring = secondLump(7, (world) => world.pour('coal', 1));
  const ofOtherSeed = secondLump(8, (world) => world.place('gangue'));
  const third = secondLump(7, (world) => world.pour('coal', 2));
  expect(mismatch(frame, afterPouring)).toBe(0);
  expect(mismatch(frame, ofOtherSeed)).toBeGreaterThan(4);
  expect(mismatch(frame, third)).toBeGreaterThan(4);
});

test.each([
  [0.2, 1.25, 'right'],
  [2, 20, 'left'],
  [0.2, 1.25, 'up'],
] as const)('at %f m/s, %f lumps a second pass whole and apart, going %s', async (speedMps, rate, beltDirection) => {
  const world = smallWorld({ lumpsPerSecond: rate, beltDirection });
  await simulatedBelt(world).start(speedMps);
  world.pour('coal', 50);
  world.pour('gangue', 50);
  const views = watch(world, 106 / rate, 0.05 / speedMps);
  const whole = bySerial(views.flat().filter((lump) => lump.whollyInView));
  expect(whole.map((lump) => lump.material)).toEqual([...Array(50).fill('coal'), ...Array(50).fill('gangue')]);
  expect(views.at(-1)).toEqual([]);
  expect(views.findLastIndex((lumps) => lumps.length > 0) / views.length).toBeGreaterThan(100 / 106);
  const overlaps = views.flatMap((lumps) => lumps.slice(1).map((lump, index) => overlapMm(lump, lumps[index])));
  expect(Math.max(...overlaps)).toBeLessThan(-19);
  for (const { edge, xPx, yPx } of whole) {
    const radiiMm = edge.map(({ x, y }) => 0.4 * Math.hypot(x - xPx, y - yPx));
    expect(Math.max(...radiiMm)).toBeLessThan(50.01);
    // Room for a 20 mm crop, at any angle.
    expect(Math.min(...radiiMm)).toBeGreaterThan(10 * Math.SQRT2);
  }
});

test.each(['right', 'up'] as const)('awkward lumps come in their shares, going %s', async (beltDirection) => {
  const world = smallWorld({ beltDirection, touchingShare: 0.5, overEdgeShare: 0.1, tooSmallShare: 0.1 });
  world.pour('mixed', 300);
  await simulatedBelt(world).start(0.2);
  const views = watch(world, 245, 0.3);
  const lumps = bySerial(views.flat());
  const shareOf = (wanted: (lump: TrueLump) => boolean) => lumps.filter(wanted).length / 300;
  expect(lumps).toHaveLength(300);
  expect(Math.abs(shareOf(({ material }) => material === 'coal') - 0.5)).toBeLessThan(0.08);
  expect(shareOf(({ lie }) => lie === 'overEdge')).toBeCloseTo(0.1, 1);
  expect(shareOf(({ sizeMm }) => sizeMm < 25)).toBeCloseTo(0.1, 1);
  expect(Math.abs(shareOf(({ lie }) => lie === 'touching') - 0.5 * 0.8 ** 2)).toBeLessThan(0.1);
  expect(views.flat().filter(({ lie, whollyInView }) => lie === 'overEdge' && whollyInView)).toEqual([]);
  const inContact = views.flatMap((seen) => seen.filter((a) => seen.some((b) => a !== b && overlapMm(a, b) > 0)));
  expect(new Set(inContact.map(({ serial }) => serial))).toEqual(
    new Set(lumps.filter(({ lie }) => lie === 'touching').map(({ serial }) => serial)),
  );
});

test('at full size and default settings, lumps are well exposed, and coal is as dark as the belt', () => {
  const { shoot, world } = smallRig({ sensorWidthPx: 2448, sensorHeightPx: 2048, mmPerPixel: 0.1 });
  const belt = mean(shoot({ region: { xPx: 1124, yPx: 924, widthPx: 200, heightPx: 200 } }).pixels);
  const [coal, gangue] = (['coal', 'gangue'] as const).map((material) =>
    Array.from({ length: 40 }, () => (world.place(material), shoot().pixels)),
  );
  const [coalLevels, gangueLevels] = [coal.map(mean), gangue.map(mean)];
  expect(mean(coal.map((crop) => crop.filter((value) => value === 255).length / crop.length))).toBeLessThan(0.005);
  expect(mean(gangueLevels)).toBeGreaterThan(mean(coalLevels) + 10);
  expect(Math.max(...coalLevels)).toBeGreaterThan(Math.min(...gangueLevels) + 10);
  expect(Math.min(...coalLevels.map((level) => Math.abs(level - belt)))).toBeLessThan(5);
});
