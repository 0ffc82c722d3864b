import { describe, expect, test } from 'vitest';
import { contains } from '#core/frames/geometry.ts';
import { trueLumps } from '../rig/simulator/truth.ts';
import { simulatedLoop, WHOLE_VIEW } from './loops.ts';

type Rig = ReturnType<typeof simulatedLoop>;

const CROWDED = { lumpsPerSecond: 20 };
const SHORT_EXPOSURE = { exposureUs: 100, gainDb: 14 };

async function pourAndRun(rig: Rig, count: number, driveMps: number) {
  await rig.watch(rig.world.setup.mmPerPixel);
  rig.world.change({ driveMps });
  rig.world.pour('mixed', count);
}

function expectEachOnce({ results }: Rig, count: number) {
  expect(results.filter(({ verdict, isPure }) => verdict !== 'accepted' || !isPure)).toEqual([]);
  expect(results.map(({ serial }) => serial).sort((a, b) => a! - b!)).toEqual([...Array(count).keys()]);
}

function expectNoBeltAndNoDoubles({ results }: Rig) {
  expect(results.filter(({ serial, isPure }) => serial === undefined || !isPure)).toEqual([]);
  expect(new Set(results.map(({ serial }) => serial)).size).toBe(results.length);
}

describe('separate lumps', () => {
  test.each([
    ['right', 2, 'bayerRG8', 12],
    ['left', 0.7, 'mono8', 5],
    ['down', 2, 'rgb8', 6],
    ['up', 1, 'bayerRG8', 6],
  ] as const)(
    'are each accepted once, going %s at %s m/s in %s',
    async (beltDirection, speedMps, pixelFormat, count) => {
      const rig = simulatedLoop({ ...CROWDED, beltDirection }, { ...SHORT_EXPOSURE, pixelFormat });
      await pourAndRun(rig, count, speedMps);
      await rig.runPast(count - 1);
      expectEachOnce(rig, count);
      for (const { lengthMm, sizeMm } of rig.results) expect(lengthMm / sizeMm!).toBeCloseTo(1, 0.5);
    },
  );

  test('are found on the dirtiest belt, under poor light, through dropped frames', async () => {
    const rig = simulatedLoop({ ...CROWDED, beltDirt: 1, flicker: 0.2, vignetting: 0.5, unevenLights: 0.3 });
    rig.world.setFault('droppedFrames', true);
    await pourAndRun(rig, 10, 0.7);
    await rig.runPast(9);
    expectEachOnce(rig, 10);
  });

  test('are not counted again when the belt crawls, stops, backs up and goes on', async () => {
    const rig = simulatedLoop(CROWDED);
    await pourAndRun(rig, 4, 0.6);
    await rig.until(() => rig.results.length === 2);
    for (const driveMps of [0.05, 0, -0.2, 0, 0.6]) {
      rig.world.change({ driveMps });
      await rig.runFrames(15);
    }
    await rig.runPast(3);
    expectEachOnce(rig, 4);
  });

  test('are reported soon after they are wholly in view, and outlined where they are', async () => {
    const rig = simulatedLoop({});
    await pourAndRun(rig, 1, 0.4);
    await rig.until(() => trueLumps(rig.world)[0]?.whollyInView);
    await rig.runFrames(2);
    expectEachOnce(rig, 1);
    await rig.runFrames(6);
    const [{ state, polygon, lumpNumber }] = rig.loop.preview(WHOLE_VIEW)!.outlines;
    const [lump] = trueLumps(rig.world);
    expect(state).toBe('accepted');
    expect(contains(polygon, lump)).toBe(true);
    expect(Math.max(...polygon.map(({ xPx, yPx }) => Math.abs(lump.insideMm(xPx, yPx))))).toBeLessThan(6);
    expect([rig.loop.cropNow().lumpNumber, rig.results[0].lumpNumber]).toEqual([lumpNumber, lumpNumber]);
  });

  test('do not spoil the learning of the belt', async () => {
    const rig = simulatedLoop(CROWDED);
    rig.world.change({ driveMps: 0.6 });
    rig.world.pour('mixed', 12);
    await rig.runFrames(12);
    await rig.watch();
    await rig.runPast(11);
    expectNoBeltAndNoDoubles(rig);
    const accepted = rig.results.filter(({ verdict }) => verdict === 'accepted').map(({ serial }) => serial);
    expect(accepted).toEqual(expect.arrayContaining([6, 7, 8, 9, 10, 11]));
  });

  test('are known again when watching restarts, unlike another lump in the same place', async () => {
    const rig = simulatedLoop({});
    for (const material of ['coal', undefined, 'gangue'] as const) {
      if (material) rig.world.place(material);
      await rig.watch();
      await rig.runFrames(4);
      rig.loop.endWatching();
    }
    expectEachOnce(rig, 2);
  });
});

describe('a disturbance with lumps in view gives no double and no crop of belt', () => {
  const fault = (name: Parameters<Rig['world']['setFault']>[0]) => (rig: Rig, on: boolean) =>
    rig.world.setFault(name, on);
  const disturbances: Record<string, (rig: Rig, on: boolean) => unknown> = {
    exposure: ({ loop }, on) => loop.applyCamera({ exposureUs: on ? 120 : 500 }),
    gain: ({ loop }, on) => loop.applyCamera({ gainDb: on ? 20 : 0 }),
    region: ({ loop }, on) => on && loop.applyCamera({ region: { xPx: 400, yPx: 0, widthPx: 2000, heightPx: 2048 } }),
    'dead light': fault('lightDead'),
    'covered lens': fault('lensCovered'),
  };
  test.each(Object.keys(disturbances))('%s', async (name) => {
    const rig = simulatedLoop(CROWDED);
    await pourAndRun(rig, 7, 0.7);
    await rig.until(() => rig.results.length === 2);
    rig.world.change({ driveMps: 0.1 });
    disturbances[name](rig, true);
    await rig.runFrames(26);
    disturbances[name](rig, false);
    rig.world.change({ driveMps: 0.7 });
    await rig.runPast(6);
    expectNoBeltAndNoDoubles(rig);
    expect(rig.results).toContainEqual(expect.objectContaining({ serial: 6, verdict: 'accepted' }));
  });

  test('unplugged camera', async () => {
    const rig = simulatedLoop(CROWDED);
    await pourAndRun(rig, 5, 0.7);
    await rig.until(() => rig.results.length === 2);
    rig.world.setFault('cameraUnplugged', true);
    await rig.until(() => rig.states.at(-1)!.camera.condition === 'fault');
    expect(() => rig.loop.cropNow()).toThrow('no picture');
    rig.world.step(0.1);
    rig.world.setFault('cameraUnplugged', false);
    await rig.runPast(4);
    expectEachOnce(rig, 5);
  });
});

describe('lumps are set aside', () => {
  test.each([
    ['touching', { touchingShare: 1 }],
    ['cutOff', { overEdgeShare: 1 }],
    ['blurred', { defocusPx: 16 }],
    ['tooSmall', { mmPerPixel: 0.3 }],
  ] as const)('as %s', async (verdict, setup) => {
    const rig = simulatedLoop({ ...CROWDED, ...setup });
    await pourAndRun(rig, 2, verdict === 'tooSmall' ? 2 : 0.7);
    await rig.runPast(1);
    expect(rig.results.map((result) => result.verdict)).toEqual([verdict, verdict]);
    expectNoBeltAndNoDoubles(rig);
  });

  test('when watching ends before they are wholly in view', async () => {
    const rig = simulatedLoop({});
    await pourAndRun(rig, 1, 0.4);
    await rig.until(() => trueLumps(rig.world)[0]?.xPx > 50);
    expect(rig.results).toEqual([]);
    rig.loop.endWatching();
    expect(rig.results).toMatchObject([{ verdict: 'cutOff', serial: 0 }]);
  });
});

test('a dark picture holds up the learning, and says so', async () => {
  const { world, loop, states, until, runFrames } = simulatedLoop({ sensorWidthPx: 640, sensorHeightPx: 480 });
  world.setFault('lensCovered', true);
  loop.beginWatching({ mmPerPixel: 0.1, minLumpMm: 25 });
  await runFrames(40);
  expect(states.at(-1)).toMatchObject({ watch: 'learning', problem: { code: 'beltTooDark' } });
  world.setFault('lensCovered', false);
  await until(() => states.at(-1)!.watch === 'watching');
  expect(states.at(-1)!.problem).toBeUndefined();
});
