import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { nowMs } from '#rig/clock.ts';
import { EjectorController } from '#rig/ejector/controller.ts';
import { impatient, NO_MODBUS_SERVER, startPlc } from '../support/modbus-server.ts';

async function connect(setup) {
  const ejector = new EjectorController(setup, () => undefined);
  onTestFinished(() => ejector.close());
  await ejector.settled();
  const outcomes = [];
  const pulse = (lanes, inMs, forMs) =>
    ejector.schedule({ lanes, startMs: nowMs() + inMs, endMs: nowMs() + inMs + forMs }, (end) => outcomes.push(end));
  return { ejector, outcomes, pulse };
}

describe.skipIf(NO_MODBUS_SERVER)('the ejector', () => {
  test.each(['tcp', 'rtu'])('over %s, shuts only its own coils on connecting, and merges pulses', async (kind) => {
    const plc = await startPlc({ firstCoil: 10, maxLateMs: 500 }, kind);
    await plc.set({ on: [9, 10, 14, 15] });
    const { pulse, outcomes } = await connect(plc.setup);
    expect((await plc.report()).on).toEqual([9, 15]);

    pulse([1, 2], 50, 900);
    pulse([2], 300, 900);
    const edgesOf = async (lane) => (await plc.report()).edges.filter(([, coil]) => coil === 10 + lane);
    await expect.poll(() => edgesOf(2)).toHaveLength(2);
    expect([await edgesOf(1), await edgesOf(3)].map((edges) => edges.length)).toEqual([2, 0]);
    expect(outcomes).toEqual(['ejected', 'ejected']);
  });

  test('never fires a pulse whose moment passed while this thread was held up', async () => {
    const plc = await startPlc();
    const { pulse, outcomes } = await connect(plc.setup);
    pulse([1], 5, 5000);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
    await expect.poll(() => outcomes).toEqual(['late']);
    expect(await plc.openings()).toEqual([]);
  });

  test('beats only when told to, and leaves every coil off', async () => {
    const plc = await startPlc({ maxLateMs: 500 });
    const { ejector, pulse, outcomes } = await connect(plc.setup);
    await delay(1100);
    expect((await plc.report()).edges).toEqual([]);
    ejector.isBeating = true;
    await expect.poll(async () => (await plc.report()).edges.length).toBeGreaterThan(2);
    pulse([3], 0, 60_000);
    pulse([4], 60_000, 100);
    await expect.poll(plc.openings).toHaveLength(1);
    await ejector.close();
    expect((await plc.report()).on).toEqual([]);
    expect(outcomes).toEqual(['ejected', 'cancelled']);
  });

  test('drops what is pending when the PLC goes deaf, and shuts the lanes when it is back', async () => {
    const plc = await startPlc({ maxLateMs: 500 });
    const { ejector, pulse, outcomes } = await connect(impatient(plc.setup));
    pulse([1], 0, 60_000);
    await expect.poll(() => outcomes).toEqual(['ejected']);
    pulse([2], 60_000, 100);
    await plc.set({ deaf: true });
    await expect.poll(() => ejector.state.problem?.code).toBe('linkSilent');
    pulse([3], 1000, 1000);
    await plc.set({ deaf: false });
    await expect.poll(() => ejector.state.condition).toBe('ready');
    expect(outcomes).toEqual(['ejected', 'cancelled', 'cancelled']);
    expect((await plc.report()).on).toEqual([]);
  });

  test('says so when the PLC has no such coils', async () => {
    const { ejector } = await connect((await startPlc({ firstCoil: 198 })).setup);
    expect(ejector.state).toMatchObject({ condition: 'fault', problem: { code: 'modbusRefused' } });
  });
});
