import { expect, test } from 'vitest';
import type { Camera } from '#rig/camera/camera.ts';
import { describeCamera, firstSettings } from '#rig/simulator/camera-settings.ts';
import { PIXEL_FORMATS, type PixelFormat } from '#shared/rig/camera.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { simulatedLoop, startLoop, WHOLE_VIEW } from './loops.ts';

type Paint = (x: number, y: number) => number[];

const SMALL = { sensorWidthPx: 1224, sensorHeightPx: 1024, mmPerPixel: 0.2 };
/** The channel of each pixel of a quad, in reading order, as the format's name spells it. */
const QUADS = { bayerRG8: [0, 1, 1, 2], bayerGR8: [1, 0, 2, 1], bayerGB8: [1, 2, 0, 1], bayerBG8: [2, 1, 1, 0] };

async function loopShowing(paint: Paint, pixelFormat: PixelFormat, widthPx = 408, heightPx = 300) {
  const setup = simulatorSetupSchema.parse({ sensorWidthPx: widthPx, sensorHeightPx: heightPx });
  const pixels: number[] = [];
  for (let y = 0; y < heightPx; y++) {
    for (let x = 0; x < widthPx; x++) {
      if (pixelFormat === 'rgb8') pixels.push(...paint(x, y));
      else pixels.push(paint(x, y)[pixelFormat === 'mono8' ? 1 : QUADS[pixelFormat][2 * (y % 2) + (x % 2)]]);
    }
  }
  let frameNumber = 0;
  const camera: Camera = {
    description: describeCamera(setup),
    apply: () => ({ ...firstSettings(setup), pixelFormat }),
    grab(target) {
      target.set(pixels);
      return { widthPx, heightPx, pixelFormat, frameNumber: frameNumber++ };
    },
    fireSoftwareTrigger() {},
    close() {},
  };
  const started = startLoop(() => camera);
  await started.until(() => frameNumber > 0);
  return started;
}

test.each(PIXEL_FORMATS)('a red target is red in every picture from %s', async (pixelFormat) => {
  const { loop } = await loopShowing(() => [200, 40, 10], pixelFormat);
  const colour = pixelFormat === 'mono8' ? [40, 40, 40] : [200, 40, 10];
  const { crop, overview } = loop.cropNow();
  expect([crop.widthPx, crop.heightPx, overview.widthPx, overview.heightPx]).toEqual([200, 200, 200, 147]);
  for (const { pixels } of [crop, overview]) expect(pixels.every((value, at) => value === colour[at % 3])).toBe(true);
  expect(loop.preview(WHOLE_VIEW)!.rgba.every((value, at) => value === (colour[at % 4] ?? 255))).toBe(true);
});

test.each(['bayerRG8', 'bayerGB8', 'rgb8'] as const)(
  'a crop from %s is the middle, pixel for pixel',
  async (format) => {
    const ramps: Paint = (x, y) => [x - 80, y - 20, 350 - x];
    const { loop } = await loopShowing(ramps, format);
    const expected = Array.from({ length: 200 * 200 }, (_, at) => ramps(104 + (at % 200), 50 + Math.floor(at / 200)));
    expect(Buffer.from(loop.cropNow().crop.pixels).equals(Buffer.from(expected.flat()))).toBe(true);
  },
);

test('a preview zooms within the frame, counts levels and marks clipping', async () => {
  const { loop } = await loopShowing((x) => (x < 306 ? [255, 255, 255] : [60, 60, 60]), 'mono8', 1224, 1024);
  const whole = loop.preview({ ...WHOLE_VIEW, markClipping: true })!;
  expect([whole.widthPx, whole.heightPx, whole.frameWidthPx]).toEqual([612, 512, 1224]);
  expect(whole.clippedShare).toBeCloseTo(0.25, 1);
  expect(whole.histogram[60] / whole.histogram[255]).toBeCloseTo(3, 0);
  const zoomed = loop.preview({ zoom: 2, centreX: 0, centreY: 1, markClipping: false })!;
  expect(zoomed.shown).toEqual({ xPx: 0, yPx: 512, widthPx: 612, heightPx: 512 });
  expect([...zoomed.rgba.subarray(4 * 305, 4 * 307)]).toEqual([255, 255, 255, 255, 60, 60, 60, 255]);
  expect([...whole.rgba.subarray(0, 4)]).toEqual([255, 32, 48, 255]);
  expect(whole.rgba.buffer.byteLength).toBe(612 * 512 * 4);
});

test('frames too small for a crop are refused with the reason', async () => {
  const { loop, watch, states } = await loopShowing(() => [50, 50, 50], 'mono8', 400, 120);
  expect(() => loop.cropNow()).toThrow('400x120 pixels are too small');
  await watch();
  expect(states.at(-1)).toMatchObject({ watch: 'off', problem: { code: 'frameTooSmall' } });
});

test('manual crops share a number until the scene changes, and carry the settings of their frame', async () => {
  const { loop, world, runFrames } = simulatedLoop(SMALL);
  expect(loop.preview(WHOLE_VIEW)).toBeUndefined();
  const cropAfter = async (change: () => unknown) => {
    change();
    await runFrames(1);
    return loop.cropNow();
  };
  const first = await cropAfter(() => world.place('coal'));
  const darker = await cropAfter(() => loop.applyCamera({ exposureUs: 300 }));
  const other = await cropAfter(() => world.place('coal'));
  expect([first, darker].map(({ settings }) => settings.exposureUs)).toEqual([500, 300]);
  expect(darker.lumpNumber).toBe(first.lumpNumber);
  expect(other.lumpNumber).not.toBe(first.lumpNumber);
});

test('a triggered camera gives a frame for each trigger', async () => {
  const { loop, until } = simulatedLoop(SMALL, { trigger: 'software' });
  expect(() => loop.cropNow()).toThrow('fire one');
  loop.fireSoftwareTrigger();
  await until(() => loop.preview(WHOLE_VIEW));
  expect(loop.cropNow().settings.trigger).toBe('software');
});
