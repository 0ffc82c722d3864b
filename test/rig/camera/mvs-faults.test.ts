import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { listMvsCameras } from '#rig/camera/mvs/camera.ts';
import { CameraSession } from '#rig/camera/session.ts';
import { buildMvsStandIn, NO_MVS_STAND_IN } from '../../support/mvs-stand-in.ts';
import { plugIn, problemOf, standIn, target } from './mvs-fixture.ts';

const kernel = vi.hoisted(() => ({ usbMemoryMb: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const isLimit = (path: string) => path.endsWith('usbfs_memory_mb');
  return {
    ...fs,
    existsSync: (path: string) => isLimit(path) || fs.existsSync(path),
    readFileSync: (path: string, encoding: 'utf8') =>
      isLimit(path) ? `${kernel.usbMemoryMb}\n` : fs.readFileSync(path, encoding),
  };
});
beforeEach(() => void (kernel.usbMemoryMb = 0));

function grabbing(session: CameraSession) {
  return expect.poll(() => (session.grab(target, 50), session.state), { interval: 1 });
}

describe.skipIf(NO_MVS_STAND_IN)('choosing an MVS camera', () => {
  test('goes by serial number, and never guesses', () => {
    const open = plugIn({ otherCameras: 1 });
    const attached = 'STANDIN2 (MV-CA050-11UC), STANDIN1 (MV-CA050-11UC)';
    expect(problemOf(open)).toEqual({ code: 'cameraAmbiguous', details: { attached } });
    expect(problemOf(() => open('X9'))).toEqual({
      code: 'cameraSerialNotFound',
      details: { serialNumber: 'X9', attached },
    });
    expect(open('STANDIN1').description.serialNumber).toBe('STANDIN1');
  });

  test("does not take the viewer's virtual camera for a real one", () => {
    expect(problemOf(plugIn({ unplugged: true, virtualCameras: 1 })).code).toBe('cameraNotFound');
  });

  test('lists the open camera too, which the SDK leaves out', () => {
    const camera = plugIn({ otherCameras: 1 })('STANDIN1');
    expect(listMvsCameras(buildMvsStandIn())).toEqual([
      { model: 'MV-CA050-11UC', serialNumber: 'STANDIN1' },
      { model: 'MV-CA050-11UC', serialNumber: 'STANDIN2' },
    ]);
    expect(camera.grab(target, 20_000)).toBeDefined();
  });
});

describe.skipIf(NO_MVS_STAND_IN)('faults of an MVS camera', () => {
  test.each([
    ['MV_CC_OpenDevice', 0x80000203, 'cameraInUse'],
    ['MV_CC_OpenDevice', 0x80000305, 'cameraUsbDriver'],
    ['MV_CC_EnumDevices', 0x8000000c, 'mvsIncomplete'],
    ['MV_CC_StartGrabbing', 0x80000304, 'cameraUsbBandwidth'],
    ['MV_CC_StartGrabbing', 0x80000006, 'cameraOutOfMemory'],
    ['PixelFormat', 0x80000106, 'cameraSettingLocked'],
    ['ExposureAuto', 0x80000301, 'cameraUsbFault'],
    ['Width', 0x8000abcd, 'mvsFailed'],
  ])('%s failing with %i gives %s, and leaves the camera free', (where, status, code) => {
    const open = plugIn({ statuses: { [where]: status } });
    const details = { step: where.replace('MV_CC_', ''), status: `0x${status.toString(16).toUpperCase()}` };
    expect(problemOf(open)).toEqual({ code, details });
    standIn.set({});
    expect(open().grab(target, 20_000)).toBeDefined();
  });

  test.each([{ failingWrites: 4 }, { leftStreaming: true }])('opens in spite of %o', (fault) => {
    expect(plugIn(fault)().grab(target, 20_000)).toBeDefined();
  });

  test('a USB 2 link is pointed out at once', () => {
    expect(new CameraSession(plugIn({ usb2: true }), {}).state).toMatchObject({
      condition: 'ready',
      problem: { code: 'cameraOnUsb2' },
    });
  });

  test("Linux's USB memory limit is a warning, and the reason given if streaming fails", () => {
    kernel.usbMemoryMb = 16;
    const problem = { code: 'cameraUsbMemory', details: { limitMb: 16, neededMb: 77 } };
    const open = plugIn({ statuses: { MV_CC_StartGrabbing: 0x80000006 } });
    expect(problemOf(open)).toEqual(problem);
    standIn.set({});
    expect(open().warning).toEqual(problem);
  });

  test('every call reports an unplugged camera as lost', () => {
    const camera = plugIn()();
    standIn.set({ unplugged: true });
    for (const call of [
      () => camera.grab(target, 10),
      () => camera.apply({ gainDb: 2 }),
      () => camera.fireSoftwareTrigger(),
    ]) {
      expect(problemOf(call).code).toBe('cameraLost');
    }
  });

  test('a replugged camera gets all its settings back', async () => {
    const session = new CameraSession(plugIn(), { exposureUs: 900, frameRateFps: 30 });
    const settings = session.apply({
      gainDb: 3,
      whiteBalance: { red: 1.1, green: 1, blue: 1.9 },
      region: { xPx: 800, yPx: 600, widthPx: 400, heightPx: 300 },
      pixelFormat: 'rgb8',
    });
    standIn.set({ unplugged: true });
    await grabbing(session).toMatchObject({ condition: 'fault', problem: { code: 'cameraLost' }, frames: 0 });
    standIn.set({});
    await grabbing(session).toMatchObject({ condition: 'ready', problem: undefined, settings, frames: 1 });
  });

  test.each([
    [{ region: { xPx: 0, yPx: 0, widthPx: 16, heightPx: 16 } }, 'region.widthPx'],
    [{ whiteBalance: { red: 1, green: 1, blue: 9 } }, 'whiteBalance.blue'],
  ])('a limit that only the camera knows undoes the whole change: %j', async (refused, setting) => {
    const session = new CameraSession(plugIn(), {});
    const { settings } = session.state;
    expect(problemOf(() => session.apply({ exposureUs: 77, pixelFormat: 'rgb8', ...refused })).details).toMatchObject({
      setting,
    });
    await grabbing(session).toMatchObject({ condition: 'ready', settings, frames: 1 });
  });

  test('a slow reader loses frames, and they are counted', async () => {
    const session = new CameraSession(plugIn(), {
      region: { xPx: 0, yPx: 0, widthPx: 64, heightPx: 64 },
      frameRateFps: 500,
      exposureUs: 100,
    });
    await setTimeout(200);
    const numbers = Array.from({ length: 20 }, () => session.grab(target, 20_000)!.frameNumber);
    expect(numbers.at(-1)).toBeGreaterThan(90);
    expect(session.state).toMatchObject({ frames: 20, droppedFrames: numbers.at(-1)! + 1 - 20 });
  });

  test('frame numbers that start again are no loss', () => {
    const session = new CameraSession(plugIn({ restartNumbersAt: 3 }), {});
    expect([1, 2, 3, 4, 5].map(() => session.grab(target, 20_000)?.frameNumber)).toEqual([0, 1, 2, 0, 1]);
    expect(session.state.droppedFrames).toBe(0);
  });

  test('a camera that falls silent is reported and reopened', async () => {
    const session = new CameraSession(plugIn({ stalled: true }), {});
    await grabbing(session).toMatchObject({ condition: 'fault', problem: { code: 'cameraSilent' } });
    standIn.set({});
    await grabbing(session).toMatchObject({ condition: 'ready', frames: 1 });
  });
});
