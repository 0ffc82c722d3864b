import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { simulatedBelt } from '#rig/simulator/belt.ts';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { FLAWLESS, mean, mismatch, smallRig, smallWorld } from './rig.ts';

const withCode = (code: string) => expect.objectContaining({ problem: expect.objectContaining({ code }) });
const target = new Uint8Array(2448 * 2048);

describe('the camera', () => {
  test('gives full-size Bayer frames by default', () => {
    const camera = openSimulatedCamera(new SimulatedWorld(simulatorSetupSchema.parse({})));
    expect(camera.apply({}).frameRateFps).toBe(35);
    expect(camera.grab(target, 30_000)).toEqual({
      widthPx: 2448,
      heightPx: 2048,
      pixelFormat: 'bayerRG8',
      frameNumber: 0,
    });
  });

  test('reads back rounded values, and refuses what it cannot do', () => {
    const { camera } = smallRig();
    const region = { xPx: 13, yPx: 7, widthPx: 101, heightPx: 63 };
    expect(camera.apply({ exposureUs: 333.4, gainDb: 1.234, region })).toMatchObject({
      exposureUs: 333,
      gainDb: 1.2,
      region: { xPx: 12, yPx: 8, widthPx: 100, heightPx: 64 },
    });
    expect(() => camera.apply({ exposureUs: 100, gainDb: 40 })).toThrow(withCode('settingOutOfRange'));
    expect(camera.apply({}).exposureUs).toBe(333);
  });

  test('cuts a region out of the whole picture, and writes nothing beyond it', () => {
    const { shoot, world, camera } = smallRig({ vignetting: 0.5 });
    world.place('gangue');
    const whole = shoot();
    const part = shoot({ region: { xPx: 300, yPx: 200, widthPx: 36, heightPx: 100 } });
    const pixels = part.pixels.map(
      (_, index) => whole.pixels[(200 + Math.floor(index / 36)) * 612 + 300 + (index % 36)],
    );
    expect(mismatch(part, { ...part, pixels })).toBeLessThan(2.5);
    camera.grab(target.fill(7), 0);
    expect(new Set(target.subarray(3600, 5000))).toEqual(new Set([7]));
  });

  test.each(['real', 'stepped'] as const)('gives one frame for each software trigger, on a %s clock', (clock) => {
    const { camera } = smallRig({ clock });
    expect(() => camera.fireSoftwareTrigger()).toThrow(withCode('cameraNotOnSoftwareTrigger'));
    camera.apply({ trigger: 'software' });
    expect(camera.grab(target, 60)).toBeUndefined();
    camera.fireSoftwareTrigger();
    expect(camera.grab(target, 0)).toBeDefined();
    expect(camera.grab(target, 60)).toBeUndefined();
  });

  test('steps the clock by one frame, or by the exposure if that is longer', () => {
    const { shoot, world } = smallRig();
    shoot({ frameRateFps: 20 });
    expect(world.nowS()).toBeCloseTo(0.05, 6);
    shoot({ exposureUs: 200_000 });
    expect(world.nowS()).toBeCloseTo(0.25, 6);
  });

  test('keeps eight frames for a slow reader, each of its own moment, and loses the rest', async () => {
    const { shoot, camera, belt, world } = smallRig({ ...FLAWLESS, clock: 'real' });
    await belt.start(0.28);
    camera.apply({ pixelFormat: 'bayerRG8' });
    await sleep(500);
    await belt.stop();
    world.setFault('lensCovered', true);
    const frames = Array.from({ length: 9 }, () => shoot());
    const steps = frames.slice(1).map((frame, index) => frame.frameNumber - frames[index].frameNumber);
    expect(steps.slice(0, 7)).toEqual([1, 1, 1, 1, 1, 1, 1]);
    expect(steps[7]).toBeGreaterThan(8);
    expect(mismatch(frames[6], frames[7], 20)).toBeLessThan(2);
    expect(mismatch(frames[6], frames[7])).toBeGreaterThan(3);
    expect(mean(frames[8].pixels)).toBeLessThan(1);
  });

  test('sees what is done through another world over the same memory', async () => {
    const { shoot, world } = smallRig(FLAWLESS);
    const other = new SimulatedWorld(world.setup, world.memory);
    const empty = shoot();
    other.place('gangue');
    const before = shoot();
    await simulatedBelt(other).start(0.14);
    expect(mismatch(empty, before)).toBeGreaterThan(5);
    expect(mismatch(before, shoot(), 10)).toBeLessThan(2);
  });
});

describe('the belt', () => {
  test('moves only on start, and stops on close', async () => {
    const belt = simulatedBelt(smallWorld());
    await belt.setSpeed(0.5);
    await expect(belt.start(NaN)).rejects.toEqual(withCode('beltSpeedOutOfRange'));
    expect(await belt.read()).toEqual({ running: false, speedMps: 0 });
    await belt.start(0.2);
    await belt.setSpeed(0.5);
    expect(await belt.read()).toEqual({ running: true, speedMps: 0.5 });
    await belt.close();
    expect(await belt.read()).toEqual({ running: false, speedMps: 0 });
  });

  test('keeps its place through more changes than the history holds', async () => {
    const world = smallWorld();
    const belt = simulatedBelt(world);
    for (let change = 0; change < 10_000; change++) {
      await belt.start(change % 2 ? 0.1 : 0.3);
      world.step(0.01);
    }
    expect(world.stateAt().travelMm).toBeCloseTo(20_000, 3);
  });
});

describe('faults', () => {
  test('an unplugged camera stays lost until it is opened again', () => {
    const { camera, world } = smallRig();
    world.setFault('cameraUnplugged', true);
    expect(() => openSimulatedCamera(world)).toThrow(withCode('cameraLost'));
    world.setFault('cameraUnplugged', false);
    expect(() => camera.grab(target, 0)).toThrow(withCode('cameraLost'));
    expect(() => camera.apply({})).toThrow(withCode('cameraLost'));
    camera.close();
    expect(openSimulatedCamera(world).grab(target, 0)).toBeDefined();
  });

  test('dropped frames leave gaps in the numbers', () => {
    const { shoot, world } = smallRig();
    world.setFault('droppedFrames', true);
    expect(Array.from({ length: 9 }, () => shoot().frameNumber)).toEqual([0, 1, 2, 3, 5, 6, 7, 8, 10]);
  });

  test.each([
    ['lensCovered', 0],
    ['lightDead', 0.5],
    ['lightsDimmed', 0.8],
  ] as const)('%s leaves %f of the light, and the controller none the wiser', async (fault, share) => {
    const { shoot, world, lights } = smallRig(FLAWLESS);
    const usual = mean(shoot().pixels);
    world.setFault(fault, true);
    expect(Math.abs(mean(shoot().pixels) / usual - share)).toBeLessThan(0.01);
    expect(await lights.read()).toEqual([180, 180]);
    world.setFault(fault, false);
    expect(mean(shoot().pixels) / usual).toBeCloseTo(1, 2);
  });

  test('silent lights take no orders', async () => {
    const { world, lights } = smallRig();
    await lights.write([10, 20]);
    world.setFault('lightsSilent', true);
    await expect(lights.write([1, 2])).rejects.toEqual(withCode('linkSilent'));
    await expect(lights.read()).rejects.toEqual(withCode('linkSilent'));
    world.setFault('lightsSilent', false);
    expect(await lights.read()).toEqual([10, 20]);
  });

  test('a drive fault stops the belt, and its end does not start it', async () => {
    const { world, belt, shoot } = smallRig(FLAWLESS);
    await belt.start(0.2);
    world.setFault('driveFault', true);
    await expect(belt.read()).rejects.toEqual(withCode('driveFault'));
    await expect(belt.start(0.2)).rejects.toEqual(withCode('driveFault'));
    const stopped = shoot();
    world.setFault('driveFault', false);
    expect(await belt.read()).toEqual({ running: false, speedMps: 0 });
    expect(mismatch(stopped, shoot())).toBeLessThan(1.8);
  });
});
