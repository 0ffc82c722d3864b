import { describe, expect, test } from 'vitest';
import { BeltPace } from '#core/line/belt-pace.ts';
import { FrameClock } from '#core/line/frame-clock.ts';
import { Latencies } from '#core/line/latencies.ts';
import { passageOf, pulseFor } from '#core/line/pulse.ts';
import { seededRandom } from '#core/random.ts';
import { ejectorSetupSchema } from '#shared/rig/ejector.ts';

describe('the frame clock', () => {
  test.each([35, 35.02, 24])('sees through jitter, a backlog and lost frames at a true %s frames/s', (fps) => {
    const [clock, random] = [new FrameClock(1000 / 35), seededRandom(1)];
    let freeAtMs = 0;
    for (let frame = 0; frame < 5000; frame++) {
      if (frame % 97 === 0) continue;
      const trueMs = 1e6 + (1000 * frame) / fps;
      const wasAwaited = freeAtMs < trueMs;
      const grabbedMs = Math.max(freeAtMs, trueMs + 4 * random() ** 2);
      freeAtMs = grabbedMs + (frame % 500 === 250 ? 400 : 15);
      const errorMs = clock.add(frame, grabbedMs, wasAwaited) - trueMs;
      if (frame > 100) expect(Math.abs(errorMs)).toBeLessThan(1);
    }
    expect(1000 / clock.periodMs).toBeCloseTo(fps, 1);
  });
});

describe("the belt's pace", () => {
  const feed = (pace, shifts, showsLump = true) =>
    shifts.map((xPx) => pace.add({ xPx, yPx: 0 }, showsLump)).filter(Boolean).length;

  test('holds while lumps of several heights come and go, and ends when the bare belt stops', () => {
    const pace = new BeltPace();
    for (const lumpPx of [108, 106, 110, 107]) {
      expect(feed(pace, Array(40).fill(lumpPx)) + feed(pace, Array(40).fill(100), false)).toBe(0);
    }
    expect(feed(pace, [70, 40, 10], false)).toBe(1);
  });

  test('ignores a stray match, and notices a step, a stop and a slow ramp', () => {
    const pace = new BeltPace();
    expect(feed(pace, [57, 58, 56, 57, 300, 57, 0, 57])).toBe(0);
    expect(pace.shift.xPx).toBeCloseTo(57);
    expect(feed(pace, [80, 80, 80, 80])).toBe(1);
    expect(feed(pace, [60, 40, 20])).toBe(1);
    expect(pace.shift).toBeUndefined();
    feed(pace, [0.5, -1, 0]);
    expect(pace.shift).toEqual({ xPx: 0, yPx: 0 });
    feed(pace, [200, 200, 200]);
    const ramp = Array.from({ length: 200 }, (_, frame) => 200 + frame / 5);
    expect(feed(pace, ramp)).toBeGreaterThan(1);
  });
});

describe('a pulse', () => {
  const link = { kind: 'tcp', host: '127.0.0.1' };
  const setup = (more) => ejectorSetupSchema.parse({ driver: 'modbus', link, firstCoil: 0, distanceMm: 500, ...more });
  const box = (left, right, top, bottom) =>
    [left, right].flatMap((xPx) => [top, bottom].map((yPx) => ({ xPx: 1000 + xPx, yPx: 1000 + yPx })));
  // 0.1 mm a pixel, so 20 pixels a millisecond are 2 m/s.
  const passing = (outline, xPx, yPx) => passageOf(outline, { xPx: 1000, yPx: 1000 }, { xPx, yPx }, 0.1);

  test.each([
    ['right', box(200, 1000, -700, -100), 20, 0],
    ['left', box(-1000, -200, -700, -100), -20, 0],
    ['down', box(-700, -100, 200, 1000), 0, 20],
    ['up', box(-700, -100, -1000, -200), 0, -20],
  ])('covers the lump on a belt that runs %s', (_, outline, xPx, yPx) => {
    // The front has 400 mm to go and the back 480 mm.
    const pulse = pulseFor(passing(outline, xPx, yPx), 1000, setup({ valveDelayMs: 15 }));
    expect(pulse).toEqual({ lanes: [1, 2], startMs: 1185, endMs: 1225 });
    expect(pulseFor(passing(outline, xPx, yPx), 0, setup({ reverseLanes: true })).lanes).toEqual([3, 4]);
  });

  test('is centred on a short lump, and spares a lane that is only grazed', () => {
    const pulse = pulseFor(passing(box(-100, 100, -30, 450), 20, 0), 0, setup({ minPulseMs: 30 }));
    expect(pulse).toEqual({ lanes: [3], startMs: 235, endMs: 265 });
    expect(pulseFor(passing(box(0, 100, 600, 900), 20, 0), 0, setup({ lanes: 2 })).lanes).toEqual([]);
  });
});

test('latency percentiles are never understated', () => {
  const latencies = new Latencies();
  expect(latencies.percentileMs(0.5)).toBeNull();
  for (let tenth = 1; tenth <= 1000; tenth++) latencies.add(tenth / 10);
  for (const percent of [50, 99]) {
    expect(latencies.percentileMs(percent / 100)).toBeGreaterThanOrEqual(percent);
    expect(latencies.percentileMs(percent / 100)).toBeLessThan(1.011 * percent);
  }
});
