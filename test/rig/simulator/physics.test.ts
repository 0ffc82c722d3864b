import { describe, expect, test } from 'vitest';
import { FLAWLESS, mean, mismatch, pixelsWhere, smallRig, type Frame } from './rig.ts';

/** A bound on the sensor's own noise in a well-lit frame. */
const NOISE_VARIANCE = 4;

const brightness = (frame: Frame) => mean(frame.pixels);

/** How bright part of a frame is against the same part of another. */
const ratioWhere = (frame: Frame, reference: Frame, wanted: (x: number, y: number) => boolean) =>
  mean(pixelsWhere(frame, wanted)) / mean(pixelsWhere(reference, wanted));

describe('brightness', () => {
  test('is linear in exposure, gain and each light', async () => {
    const { shoot, lights } = smallRig(FLAWLESS);
    const usual = brightness(shoot());
    for (const exposureUs of [100, 250, 1200]) {
      expect(brightness(shoot({ exposureUs })) / usual).toBeCloseTo(exposureUs / 500, 2);
    }
    expect(brightness(shoot({ exposureUs: 100, gainDb: 20 })) / usual).toBeCloseTo(2, 1);
    for (const levels of [
      [90, 0],
      [0, 240],
      [255, 255],
      [2, 2],
    ] as [number, number][]) {
      await lights.write(levels);
      const exposureUs = (500 * 360) / (levels[0] + levels[1]);
      expect(brightness(shoot({ exposureUs, gainDb: 0 })) / usual).toBeCloseTo(1, 1);
    }
  });

  test('clips at 255 and never wraps round', () => {
    const { shoot } = smallRig();
    for (const settings of [{ exposureUs: 50_000 }, { exposureUs: 10_000_000, gainDb: 24 }]) {
      expect(brightness(shoot(settings))).toBeGreaterThan(254.9);
    }
  });

  test('has noise whose variance grows with the signal, and with gain', () => {
    const { shoot } = smallRig({ ...FLAWLESS, beltDirt: 0 });
    for (const [exposureUs, gainDb] of [
      [150, 0],
      [500, 0],
      [2000, 0],
      [200, 20],
    ]) {
      const first = shoot({ exposureUs, gainDb });
      const gain = 10 ** (gainDb / 20);
      const expected = Math.sqrt((0.45 * gain) ** 2 + (gain * brightness(first)) / 40 + 1 / 12);
      expect(Math.abs(mismatch(first, shoot()) / Math.SQRT2 / expected - 1)).toBeLessThan(0.08);
    }
  });
});

describe('flaws', () => {
  const perfect = smallRig(FLAWLESS).shoot();
  const flawed = (setup: Parameters<typeof smallRig>[0]) => smallRig({ ...FLAWLESS, ...setup });

  test('vignetting darkens the corners by its share', () => {
    const frame = flawed({ vignetting: 0.4 }).shoot();
    expect(ratioWhere(frame, perfect, (x, y) => x < 8 && y < 8)).toBeCloseTo(0.61, 1);
    expect(ratioWhere(frame, perfect, (x, y) => Math.hypot(x - 306, y - 256) < 20)).toBeCloseTo(1, 2);
  });

  test('uneven lights tilt the picture across the belt, until their levels make up for it', async () => {
    const { shoot, lights } = flawed({ unevenLights: 0.5 });
    const tilt = (frame: Frame) =>
      ratioWhere(frame, perfect, (_, y) => y < 50) / ratioWhere(frame, perfect, (_, y) => y >= 462);
    expect(tilt(shoot())).toBeGreaterThan(1.3);
    await lights.write([80, 240]);
    expect(tilt(shoot())).toBeCloseTo(1, 2);
  });

  test('flicker shows in short exposures, and not in one of a whole cycle', async () => {
    const { shoot, lights } = flawed({ flicker: 0.2 });
    const swing = (exposureUs: number) => {
      const levels = Array.from({ length: 7 }, () => brightness(shoot({ exposureUs })));
      return (Math.max(...levels) - Math.min(...levels)) / 2 / mean(levels);
    };
    expect(swing(500)).toBeCloseTo(0.2, 1);
    await lights.write([10, 10]);
    expect(swing(10_000)).toBeLessThan(0.002);
  });

  test('the lights sink as they warm up', () => {
    const { shoot, world } = flawed({ warmUpDrift: 0.1 });
    const cold = brightness(shoot());
    world.step(1800);
    expect(brightness(shoot()) / cold).toBeCloseTo(0.9, 2);
  });

  test('defocus takes detail away, and leaves brightness', () => {
    const detail = (frame: Frame) => Math.min(mismatch(frame, frame, 2, 0), mismatch(frame, frame, 0, 2));
    const frame = flawed({ defocusPx: 8 }).shoot();
    expect(detail(frame)).toBeLessThan(0.7 * detail(perfect));
    expect(brightness(frame) / brightness(perfect)).toBeCloseTo(1, 2);
  });

  test('dirt makes the belt patchy', () => {
    const patchiness = (frame: Frame) => mismatch(frame, frame, 60, 0);
    expect(patchiness(flawed({ beltDirt: 1 }).shoot())).toBeGreaterThan(
      2 * patchiness(flawed({ beltDirt: 0 }).shoot()),
    );
  });

  test('lens dust stays put while the belt moves', async () => {
    const rigs = [flawed({}), flawed({ lensDustSpots: 5 })];
    const spots = () => {
      const [clean, dusty] = rigs.map(({ shoot }) => shoot().pixels);
      return new Set([...clean.keys()].filter((index) => dusty[index] < 0.85 * clean[index]));
    };
    const before = spots();
    await Promise.all(rigs.map(({ belt }) => belt.start(1)));
    expect(before.size).toBeGreaterThan(100);
    expect(before.intersection(spots()).size).toBeGreaterThan(0.8 * before.size);
  });
});

describe('motion', () => {
  test.each([
    ['right', 1, 0],
    ['left', -1, 0],
    ['down', 0, 1],
    ['up', 0, -1],
  ] as const)(
    'carries belt and lumps %s together, at the true speed, loop after loop',
    async (beltDirection, dx, dy) => {
      const { shoot, belt, world } = smallRig({ ...FLAWLESS, beltDirection, beltSpeedError: 0.05 });
      world.pour('mixed', 10);
      await belt.start(0.4);
      const stepPx = (1000 * 0.4 * 1.05) / 35 / 0.4;
      let before = shoot();
      for (let frames = 0; frames < 40; frames++) {
        const after = shoot();
        expect(mismatch(before, after, dx * Math.round(stepPx), dy * Math.round(stepPx))).toBeLessThan(2);
        before = after;
      }
      expect(mismatch(before, shoot(), dx * 29, dy * 29)).toBeGreaterThan(2.5);
      expect((await belt.read()).speedMps).toBe(0.4);
    },
  );

  test.each([
    ['right', 5],
    ['right', 21],
    ['down', 11],
  ] as const)('blurs along a belt going %s, by exposure times speed: %i pixels', async (beltDirection, blurPx) => {
    const { shoot, belt, lights, world, camera } = smallRig({ ...FLAWLESS, beltDirection });
    await lights.write([15, 15]);
    world.place('gangue');
    const sharp = shoot({ exposureUs: 8000 });
    camera.apply({ trigger: 'software' });
    // The belt starts at the very instant of the exposure, so the two frames line up.
    camera.fireSoftwareTrigger();
    await belt.start((blurPx * 0.4) / 8);
    const blurred = shoot();
    const stride = beltDirection === 'right' ? 1 : sharp.widthPx;
    const errorOfBox = (lengthPx: number) => {
      const pixels = sharp.pixels.map((_, index) => {
        let sum = 0;
        for (let tap = (1 - lengthPx) / 2; tap < lengthPx / 2; tap++) sum += sharp.pixels[index + tap * stride];
        return Math.round(sum / lengthPx);
      });
      const middle = (x: number, y: number) => Math.hypot(x - 306, y - 256) < 180;
      const [made, seen] = [{ ...sharp, pixels }, blurred].map((frame) => pixelsWhere(frame, middle));
      return mean(Float64Array.from(made, (value, index) => (value - seen[index]) ** 2));
    };
    expect(errorOfBox(blurPx)).toBeLessThan(Math.min(NOISE_VARIANCE, errorOfBox(blurPx - 2), errorOfBox(blurPx + 2)));
  });
});

describe('colour', () => {
  const CHANNELS = { R: 0, G: 1, B: 2 };

  test.each(['bayerRG8', 'bayerGR8', 'bayerGB8', 'bayerBG8'] as const)('%s samples the RGB picture', (pixelFormat) => {
    const { shoot, world } = smallRig({ colourCast: { red: 1.5, blue: 0.5 } });
    world.place('gangue');
    const region = { xPx: 284, yPx: 236, widthPx: 44, heightPx: 40 };
    const rgb = shoot({ pixelFormat: 'rgb8', region }).pixels;
    const mosaic = shoot({ pixelFormat });
    const first = pixelFormat.slice(5, 7);
    const cell = first + { RG: 'GB', GR: 'BG', GB: 'RG', BG: 'GR' }[first];
    const pixels = mosaic.pixels.map((_, index) => {
      const colour = cell[2 * (Math.floor(index / 44) % 2) + (index % 2)] as keyof typeof CHANNELS;
      return rgb[3 * index + CHANNELS[colour]];
    });
    expect(mismatch(mosaic, { ...mosaic, pixels })).toBeLessThan(3.2);
  });

  test('white balance undoes a colour cast', () => {
    const { shoot } = smallRig({ colourCast: { red: 1.25, blue: 0.5 } });
    const againstGreen = ({ pixels }: Frame) => {
      const [red, green, blue] = [0, 1, 2].map((channel) => mean(pixels.filter((_, index) => index % 3 === channel)));
      return [red / green, blue / green];
    };
    expect(againstGreen(shoot({ pixelFormat: 'rgb8' }))).toEqual([expect.closeTo(1.25), expect.closeTo(0.5)]);
    const whiteBalance = { red: 0.8, green: 1, blue: 2 };
    expect(againstGreen(shoot({ whiteBalance }))).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  });
});
