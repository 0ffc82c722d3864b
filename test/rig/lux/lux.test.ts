import { describe, expect, test, vi } from 'vitest';
import { LuxController } from '#rig/lux/controller.ts';
import { openLuxSensor } from '#rig/lux/open.ts';
import { luxSetupSchema, type LuxSetup } from '#shared/rig/lux.ts';
import { NO_MODBUS_SERVER, startModbusDevice } from '../../support/modbus-server.ts';
import { closedAfterTest } from '../links/helpers.ts';

const open = (fields: object) =>
  openLuxSensor(luxSetupSchema.parse({ driver: 'modbus', ...fields }) as Extract<LuxSetup, { driver: 'modbus' }>);

describe.skipIf(NO_MODBUS_SERVER)('lux sensor', () => {
  test('is read with the documented frame, and shows no stale value while it fails', async () => {
    const device = await startModbusDevice('lux', 'rtu');
    const onChange = vi.fn();
    const sensor = closedAfterTest(new LuxController(() => open({ link: device.link }), onChange));
    expect(sensor.state).toEqual({ condition: 'connecting' });
    await sensor.settled();
    expect(sensor.state).toEqual({ condition: 'ready', lux: 500 });
    expect((await device.set({ replies: 'garbled' })).received).toMatch(/^01030002000265cb/);
    await expect.poll(() => sensor.state.problem?.code).toBe('linkGarbled');
    expect(sensor.state.lux).toBeUndefined();
    await device.set({ replies: 'normal' });
    await expect.poll(() => sensor.state).toEqual({ condition: 'ready', lux: 500 });
    expect(onChange).toHaveBeenCalledTimes(3);
  });

  test('may keep its reading in one word of another scale', async () => {
    const device = await startModbusDevice('lux');
    await device.set({ registers: { 0: 200 } });
    const sensor = closedAfterTest(await open({ link: device.link, address: 0, words: 1, luxPerCount: 10 }));
    expect(await sensor.read()).toBe(2000);
  });
});
