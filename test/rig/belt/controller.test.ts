import * as fc from 'fast-check';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Belt } from '#rig/belt/belt.ts';
import { BeltController } from '#rig/belt/controller.ts';
import { openBelt } from '#rig/belt/open.ts';
import { closedAfterTest, failureOf } from '../links/helpers.ts';

/** A manual belt whose commands take a turn of the event loop, are recorded, and can fail. */
async function slowBelt() {
  const manual = await openBelt({ driver: 'manual' });
  const rig = { calls: [] as string[], failingStops: 0, manual };
  async function call(name: 'start' | 'setSpeed' | 'stop', speedMps = 0) {
    rig.calls.push(name);
    await nextTurn();
    if (name === 'stop' && rig.failingStops-- > 0) throw new Error('no reply');
    await manual[name](speedMps);
  }
  const device: Belt = {
    ...manual,
    start: (speedMps) => call('start', speedMps),
    setSpeed: (speedMps) => call('setSpeed', speedMps),
    stop: () => call('stop'),
  };
  const open = () => Promise.resolve(device);
  const belt = closedAfterTest(new BeltController(open, () => undefined));
  await belt.settled();
  return { rig, belt };
}

test('a speed does nothing at rest, and a senseless one is refused', async () => {
  const { rig, belt } = await slowBelt();
  await belt.setSpeed(0.3);
  for (const speedMps of [0, -1, 4, NaN]) expect(await failureOf(belt.start(speedMps))).toBe('beltSpeedOutOfRange');
  expect(rig.calls).toEqual([]);
  await belt.start(0.2);
  await belt.setSpeed(0.3);
  expect(belt.state).toEqual({ condition: 'ready', running: true, speedMps: 0.3 });
});

test('Stop cancels the start in flight and everything queued, and no start queues behind it', async () => {
  const { rig, belt } = await slowBelt();
  const inFlight = failureOf(belt.start(0.2));
  await nextTurn();
  const queued = [failureOf(belt.setSpeed(0.3)), failureOf(belt.start(0.4))];
  const stopping = belt.stop();
  expect(await failureOf(belt.start(0.2))).toBe('beltStillStopping');
  await stopping;
  expect(await Promise.all([inFlight, ...queued])).toEqual(['beltStartCancelled', undefined, 'beltStartCancelled']);
  expect(rig.calls).toEqual(['start', 'stop']);
  expect(belt.state).toEqual({ condition: 'ready', running: false, speedMps: 0 });
});

test('a stop that fails is reported, and retried until it is confirmed', async () => {
  const { rig, belt } = await slowBelt();
  await belt.start(0.2);
  rig.failingStops = Infinity;
  expect(await failureOf(belt.stop())).toBe('beltStopUnconfirmed');
  expect(belt.state).toMatchObject({ condition: 'fault', running: true, problem: { code: 'beltStopUnconfirmed' } });
  rig.failingStops = 0;
  await expect.poll(() => belt.state).toMatchObject({ condition: 'ready', running: false, speedMps: 0 });
});

test('closing says so when the belt may be left moving', async () => {
  const { rig, belt } = await slowBelt();
  await belt.start(0.2);
  rig.failingStops = Infinity;
  expect(await failureOf(belt.close())).toBe('beltStopUnconfirmed');
  expect(await failureOf(belt.start(0.2))).toBe('deviceClosed');
});

test('whatever was pressed before, the belt is at rest after Stop or closing', async () => {
  const presses = fc.array(fc.constantFrom('start', 'setSpeed', 'stop', 'wait'), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(presses, fc.constantFrom('stop', 'close'), async (sequence, last) => {
      const { rig, belt } = await slowBelt();
      const pending = [];
      for (const press of sequence) {
        if (press === 'wait') await nextTurn();
        else pending.push(failureOf(belt[press](0.2)));
      }
      await belt[last]();
      await Promise.all(pending);
      expect((await rig.manual.read()).running).toBe(false);
    }),
    { numRuns: 300 },
  );
});
