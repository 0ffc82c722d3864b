import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Camera } from '#rig/camera/camera.ts';
import { CameraSession } from '#rig/camera/session.ts';
import { fail } from '#shared/problem.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const target = new Uint8Array(0);
const POWER_ON: CameraSettings = {
  exposureUs: 1000,
  gainDb: 0,
  whiteBalance: { red: 1, green: 1, blue: 1 },
  region: { xPx: 0, yPx: 0, widthPx: 640, heightPx: 480 },
  frameRateFps: 40,
  pixelFormat: 'bayerRG8',
  trigger: 'off',
};

/** A session on a camera that delivers whatever the test hands it, under a clock that the test moves. */
function setUp(wanted: Partial<CameraSettings> = {}, attached = true) {
  const rig = { attached, opens: 0, closes: 0, powerOn: POWER_ON, waiting: [] as number[], frameNumber: 0 };
  const open = (): Camera => {
    rig.opens += 1;
    if (!rig.attached) fail('cameraNotFound');
    let settings = rig.powerOn;
    return {
      description: {
        model: 'Test',
        serialNumber: '1',
        sensorWidthPx: 640,
        sensorHeightPx: 480,
        exposureUs: { min: 20, max: 1e7 },
        gainDb: { min: 0, max: 17 },
        frameRateFps: { min: 0.1, max: 60 },
        pixelFormats: ['bayerRG8', 'mono8'],
      },
      apply: (changes) => (settings = { ...settings, ...changes }),
      grab() {
        if (!rig.attached) fail('cameraLost');
        const frameNumber = rig.waiting.shift();
        return frameNumber === undefined
          ? undefined
          : { widthPx: 640, heightPx: 480, pixelFormat: 'mono8', frameNumber };
      },
      fireSoftwareTrigger() {},
      close: () => void (rig.closes += 1),
    };
  };
  const session = new CameraSession(open, wanted);
  /** Grabs `fps` times a second; each time the camera's count goes up by `step`, and 0 means no frame. */
  const run = (seconds: number, fps: number, step: number) => {
    for (let count = 0; count < seconds * fps; count++) {
      vi.advanceTimersByTime(1000 / fps);
      if (step > 0) rig.waiting = [(rig.frameNumber += step)];
      session.grab(target, 0);
    }
    return session.state;
  };
  return { rig, session, run };
}

test('an absent camera is a fault, retried once a second', () => {
  const { rig, session, run } = setUp({ gainDb: 5 }, false);
  expect(session.state).toMatchObject({ condition: 'fault', problem: { code: 'cameraNotFound' } });
  expect(() => session.apply({ gainDb: 9 })).toThrow('No USB camera');
  rig.opens = 0;
  run(5, 100, 0);
  expect(rig.opens).toBe(5);
  rig.attached = true;
  expect(run(1, 100, 0)).toMatchObject({ condition: 'ready', problem: undefined, settings: { gainDb: 5 } });
});

test('reconnecting restores settings, even those never asked for, and counts no drop for the break', () => {
  const { rig, session, run } = setUp({ gainDb: 5 });
  const settings = session.apply({ frameRateFps: 20 });
  run(1, 20, 1);
  Object.assign(rig, { attached: false, frameNumber: 900, powerOn: { ...POWER_ON, exposureUs: 33 } });
  expect(run(3, 20, 0)).toMatchObject({ condition: 'fault', problem: { code: 'cameraLost' }, deliveredFps: 0 });
  rig.attached = true;
  expect(run(3, 20, 1)).toMatchObject({ condition: 'ready', settings, droppedFrames: 0, deliveredFps: 20 });
  expect(rig.closes).toBe(1);
});

test.each([
  [{ exposureUs: 5 }, 'exposureUs must be between 20 and 10000000, not 5.'],
  [{ gainDb: 18 }, 'gainDb must be between 0 and 17, not 18.'],
  [{ gainDb: NaN }, 'gainDb must be between 0 and 17, not NaN.'],
  [{ frameRateFps: 61 }, 'frameRateFps must be between 0.1 and 60, not 61.'],
  [{ region: { xPx: 0, yPx: 0, widthPx: 0, heightPx: 8 } }, 'region.widthPx must be between 1 and 640, not 0.'],
  [{ region: { xPx: 0, yPx: 90, widthPx: 8, heightPx: 400 } }, 'region.yPx must be between 0 and 80, not 90.'],
  [{ pixelFormat: 'rgb8' }, 'It offers: bayerRG8, mono8.'],
] as const)('%j is refused, and changes nothing', (refused, message) => {
  const { session } = setUp();
  expect(() => session.apply({ trigger: 'software', ...refused })).toThrow(message);
  expect(session.apply({})).toEqual(POWER_ON);
});

test('a saved setting that the camera cannot take is a fault that a new value mends', () => {
  const { rig, session } = setUp({ gainDb: 30 });
  expect(session.state).toMatchObject({ condition: 'fault', problem: { details: { setting: 'gainDb' } } });
  expect(rig.closes).toBe(1);
  expect(session.apply({ gainDb: 3 }).gainDb).toBe(3);
  expect(session.state.condition).toBe('ready');
});

test('gaps in the frame numbers are drops, and a restart is not', () => {
  const { rig, session } = setUp();
  rig.waiting = [7, 8, 11, 0, 1, 3];
  while (session.grab(target, 0));
  expect(session.state).toMatchObject({ frames: 6, droppedFrames: 3 });
});

test.each([
  ['cameraSlow', 1],
  ['cameraDropping', 4],
])('a lasting low rate warns with %s until it recovers', (code, step) => {
  const { run } = setUp();
  expect(run(2, 10, step).problem).toBeUndefined();
  expect(run(2, 10, step)).toMatchObject({
    condition: 'ready',
    problem: { code, details: { deliveredFps: 10, expectedFps: 40 } },
  });
  expect(run(2, 40, 1)).toMatchObject({ problem: undefined, deliveredFps: 40 });
});

test('a long exposure is neither slow nor silent', () => {
  const { run } = setUp({ exposureUs: 5e6 });
  for (let frame = 0; frame < 20; frame++) {
    expect(run(4, 10, 0).problem).toBeUndefined();
    run(1, 1, 1);
  }
});

test('silence is a fault that lasts through reopening, until a frame comes', () => {
  const { rig, run } = setUp();
  expect(run(2, 10, 0).condition).toBe('ready');
  expect(run(3, 10, 0)).toMatchObject({ condition: 'fault', problem: { code: 'cameraSilent' } });
  expect(rig.opens).toBe(2);
  expect(run(1, 40, 1).condition).toBe('ready');
});

test.each(['software', 'hardware'] as const)('waiting for a %s trigger is no fault', (trigger) => {
  expect(setUp({ trigger }).run(60, 10, 0)).toMatchObject({ condition: 'ready', problem: undefined });
});

test('software triggers that give no frame are counted', () => {
  const { session, run } = setUp();
  expect(() => session.fireSoftwareTrigger()).toThrow('trigger to software');
  session.apply({ trigger: 'software' });
  for (let count = 0; count < 3; count++) session.fireSoftwareTrigger();
  run(0.1, 10, 1);
  expect(run(5, 10, 0)).toMatchObject({
    condition: 'ready',
    problem: { code: 'cameraTriggersMissed', details: { count: 2 } },
  });
  session.fireSoftwareTrigger();
  run(0.1, 10, 1);
  expect(run(2, 10, 0).problem).toBeUndefined();
});

test('a closed session stays closed', () => {
  const { rig, session, run } = setUp();
  session.close();
  run(5, 10, 1);
  expect(() => session.apply({})).toThrow('closed');
  expect(rig).toMatchObject({ opens: 1, closes: 1 });
});
