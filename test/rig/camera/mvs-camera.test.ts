import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { PIXEL_TYPES } from '#rig/camera/mvs/abi.ts';
import { cameraSettingsSchema } from '#shared/rig/camera.ts';
import { scratchFolder } from '../../support/folders.ts';
import { NO_MVS_STAND_IN } from '../../support/mvs-stand-in.ts';
import { FULL_FRAME, plugIn, problemOf, standIn, target } from './mvs-fixture.ts';

const WAIT_MS = 20_000;
const firstCell = (widthPx: number) => [target[0], target[1], target[widthPx], target[widthPx + 1]];

describe.skipIf(NO_MVS_STAND_IN)('the MVS driver', () => {
  test.each([
    { layout: 'linux', sdk: 3 },
    { layout: 'linux', sdk: 4 },
    { layout: 'windows', sdk: 3 },
    { layout: 'windows', sdk: 4 },
  ] as const)('streams whole Bayer frames with the $layout layout of SDK $sdk', (build) => {
    const camera = plugIn({}, build)();
    expect(camera.description).toEqual({
      model: 'MV-CA050-11UC',
      serialNumber: 'STANDIN1',
      sensorWidthPx: 2448,
      sensorHeightPx: 2048,
      exposureUs: { min: 15, max: 9_999_500 },
      gainDb: { min: 0, max: 16.9807 },
      frameRateFps: { min: 0.1, max: 1000 },
      pixelFormats: ['bayerRG8', 'rgb8', 'mono8'],
    });
    expect(cameraSettingsSchema.parse(camera.apply({}))).toMatchObject({
      region: FULL_FRAME,
      frameRateFps: 35.18,
      trigger: 'off',
    });
    for (const frameNumber of [0, 1, 2]) {
      target.fill(0);
      expect(camera.grab(target, WAIT_MS)).toEqual({
        widthPx: 2448,
        heightPx: 2048,
        pixelFormat: 'bayerRG8',
        frameNumber,
      });
    }
    expect(firstCell(2448)).toEqual([200, 100, 100, 30]);
    expect([...target.subarray(2448 * 2048 - 1, 2448 * 2048 + 1)]).toEqual([30, 0]);
  });

  test.each([
    ['linux', 'windows'],
    ['windows', 'linux'],
  ] as const)('reports a library with the %s layout where it expects the %s one', (layout, expected) => {
    const camera = plugIn({}, { layout })('', expected);
    expect(problemOf(() => camera.grab(target, WAIT_MS)).code).toBe('cameraFrameUnreadable');
  });

  test.each([
    ['bayerGR8', [100, 200, 30, 100]],
    ['bayerGB8', [100, 30, 200, 100]],
    ['bayerBG8', [30, 100, 100, 200]],
  ] as const)('prefers %s when that is the Bayer order', (pixelFormat, cell) => {
    const camera = plugIn({ bayerPixelType: PIXEL_TYPES[pixelFormat] })();
    expect(camera.grab(target, WAIT_MS)).toMatchObject({ pixelFormat });
    expect(firstCell(2448)).toEqual(cell);
  });

  test.each([3, 4] as const)('drives a monochrome camera, which has no white balance, on SDK %i', (sdk) => {
    const camera = plugIn({ monochrome: true }, { sdk })();
    expect(camera.apply({ whiteBalance: { red: 2, green: 1, blue: 2 } }).whiteBalance).toEqual({
      red: 1,
      green: 1,
      blue: 1,
    });
    expect(camera.grab(target, WAIT_MS)).toMatchObject({ pixelFormat: 'mono8' });
  });

  test('keeps a white balance given in monochrome for the next colour format', () => {
    const camera = plugIn()();
    const whiteBalance = { red: 1.25, green: 1, blue: 3 };
    camera.apply({ pixelFormat: 'mono8', whiteBalance });
    expect(camera.apply({ pixelFormat: 'bayerRG8' })).toMatchObject({ whiteBalance });
  });

  test('slows RGB to what USB 3 carries, where the full rate would hang the camera', () => {
    const camera = plugIn()();
    expect(camera.apply({ pixelFormat: 'rgb8', frameRateFps: 35 }).frameRateFps).toBeCloseTo(23.27, 2);
    expect(camera.grab(target, WAIT_MS)).toMatchObject({ pixelFormat: 'rgb8' });
    expect([...target.subarray(-3)]).toEqual([200, 100, 30]);
    expect(camera.apply({ pixelFormat: 'bayerRG8' }).frameRateFps).toBe(35);
  });

  test('returns what the camera made of the settings', () => {
    const camera = plugIn()();
    const settings = camera.apply({
      exposureUs: 100_000.4,
      gainDb: 1,
      whiteBalance: { red: 1.3, green: 1, blue: 1.75 },
      region: { xPx: 1003, yPx: 701, widthPx: 1001, heightPx: 501 },
      frameRateFps: 30,
    });
    expect(settings).toEqual({
      exposureUs: 100_000,
      gainDb: 1.0052,
      whiteBalance: { red: 1331 / 1024, green: 1, blue: 1.75 },
      region: { xPx: 1000, yPx: 700, widthPx: 1000, heightPx: 500 },
      frameRateFps: 10,
      pixelFormat: 'bayerRG8',
      trigger: 'off',
    });
    expect(camera.grab(target, WAIT_MS)).toMatchObject({ widthPx: 1000, heightPx: 500 });
    expect(camera.apply({ region: FULL_FRAME, frameRateFps: 0.1, gainDb: 16.9807 })).toMatchObject({
      region: FULL_FRAME,
      frameRateFps: 0.1,
      gainDb: 16.9807,
    });
  });

  test('changes exposure without interrupting the stream', () => {
    const camera = plugIn()();
    camera.grab(target, WAIT_MS);
    camera.apply({ exposureUs: 800, region: FULL_FRAME, trigger: 'off' });
    expect(camera.grab(target, WAIT_MS)?.frameNumber).toBe(1);
  });

  test('gives one frame for each software or hardware trigger', () => {
    const camera = plugIn()();
    const triggers = { software: () => camera.fireSoftwareTrigger(), hardware: () => standIn.set({ line0Pulses: 1 }) };
    for (const trigger of ['software', 'hardware'] as const) {
      expect(camera.apply({ trigger })).toMatchObject({ trigger });
      expect(camera.grab(target, 80)).toBeUndefined();
      triggers[trigger]();
      expect(camera.grab(target, WAIT_MS)).toBeDefined();
      expect(camera.grab(target, 80)).toBeUndefined();
    }
  });

  test('discards an incomplete frame', () => {
    const camera = plugIn({ incompleteEvery: 2 })();
    expect([0, 1, 2].map(() => camera.grab(target, WAIT_MS)?.frameNumber)).toEqual([0, undefined, 2]);
  });

  test('never writes past the end of the target, and still frees the frame', () => {
    const camera = plugIn()();
    expect(problemOf(() => camera.grab(new Uint8Array(1000), WAIT_MS)).code).toBe('cameraFrameTooLarge');
    expect(camera.grab(target, WAIT_MS)?.frameNumber).toBe(1);
  });

  test('delivers a scrolling strip pixel for pixel', () => {
    const [width, height] = [50, 30];
    const strip = Uint8Array.from({ length: width * height }, (_, index) => index % 251);
    const path = join(scratchFolder(), 'strip.raw');
    writeFileSync(path, strip);
    vi.stubEnv('MVS_STAND_IN_STRIP', path);
    const camera = plugIn({ stripWidthPx: width, stepXPx: -4, stepYPx: -6 })();
    camera.apply({ region: { xPx: 8, yPx: 2, widthPx: 64, heightPx: 40 } });
    for (const frame of [0, 1, 2]) {
      camera.grab(target, WAIT_MS);
      const expected = Array.from(
        { length: 64 * 40 },
        (_, at) => strip[((2 + 6 * frame + (at >> 6)) % height) * width + ((8 + 4 * frame + (at % 64)) % width)],
      );
      expect([...target.subarray(0, expected.length)]).toEqual(expected);
    }
  });
});
