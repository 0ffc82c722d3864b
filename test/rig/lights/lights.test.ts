import { describe, expect, test } from 'vitest';
import { LightsController } from '#rig/lights/controller.ts';
import { openLights } from '#rig/lights/open.ts';
import { startLightController } from '../../support/light-controller.ts';
import { NO_SOCAT } from '../../support/socat.ts';
import { closedAfterTest, failureOf } from '../links/helpers.ts';

function control(setup: Parameters<typeof openLights>[0]) {
  const open = () => openLights(setup);
  return closedAfterTest(new LightsController(open, [100, 255], () => undefined));
}

test('manual lights hold what was typed, within range', async () => {
  const lights = control({ driver: 'manual' });
  await lights.set([10, 20]);
  expect(await failureOf(lights.set([256, 0]))).toBe('settingOutOfRange');
  expect(lights.state).toEqual({ condition: 'ready', levels: [10, 20] });
  await lights.close();
  expect(await failureOf(lights.set([1, 1]))).toBe('deviceClosed');
});

describe.skipIf(NO_SOCAT)('serial lights', () => {
  test.each([
    ['dollar', '$3106414 $1100014 $320FF15 $1200017 $4100011 $4200012 $3100016 $2100017 $3206417 $1200017'],
    ['sa', 'SA0100# SH# SB0255# SH# SA# SB# SA0000# SH# SB0100# SH#'],
  ] as const)('%s sends the documented frames, and takes replies in pieces', async (driver, frames) => {
    const device = await startLightController(driver);
    const lights = closedAfterTest(await openLights(device.setup));
    await lights.write([100, 255]);
    expect(await lights.read()).toEqual([100, 255]);
    await lights.write([0, 100]);
    expect(device.requests.join(' ')).toBe(frames);
  });

  test.each([
    ['dollar', '&', 'lightsRefused'],
    ['dollar', '', 'linkSilent'],
    ['dollar', '$41064', 'linkGarbled'],
    ['dollar', '$4106414', 'linkGarbled'],
    ['dollar', '$4206410', 'linkGarbled'],
    ['dollar', '\xff\x00\xfe\x80\xff\x00\xfe\x80', 'linkGarbled'],
    ['sa', 'NG', 'lightsRefused'],
    ['sa', 'b0100', 'linkGarbled'],
    ['sa', 'a0999', 'linkGarbled'],
  ] as const)('%s: the reply %j to a read is %s', async (driver, reply, code) => {
    const device = await startLightController(driver, 500);
    device.forcedReply = reply;
    const lights = closedAfterTest(await openLights(device.setup));
    expect(await failureOf(lights.read())).toBe(code);
  });

  test('levels set while the cable is out are applied when it is back', async () => {
    const device = await startLightController('dollar');
    const lights = control(device.setup);
    await lights.settled();
    expect(lights.state).toEqual({ condition: 'ready', levels: [100, 255] });
    await device.unplug();
    await expect.poll(() => lights.state.condition).toBe('fault');
    expect(lights.state.levels).toBeUndefined();
    expect(await failureOf(lights.set([7, 8]))).toBe('serialPortMissing');
    await device.plugIn();
    await expect.poll(() => lights.state).toEqual({ condition: 'ready', levels: [7, 8] });
  });

  test('levels lost in a power cut are restored; a turned knob is shown instead', async () => {
    const device = await startLightController('sa');
    const lights = control(device.setup);
    await lights.settled();
    Object.assign(device, { forcedReply: '?????', levels: [0, 0] });
    await expect.poll(() => lights.state.problem?.code).toBe('linkGarbled');
    device.forcedReply = undefined;
    await expect.poll(() => lights.state).toEqual({ condition: 'ready', levels: [100, 255] });

    device.levels[0] = 90;
    await expect.poll(() => lights.state).toMatchObject({ levels: [90, 255], problem: { code: 'lightsDiffer' } });
    await lights.set([100, 255]);
    expect(lights.state).toEqual({ condition: 'ready', levels: [100, 255] });
  });
});
