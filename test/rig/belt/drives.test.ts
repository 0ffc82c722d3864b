import { describe, expect, test } from 'vitest';
import { BeltController } from '#rig/belt/controller.ts';
import { openBelt, stopBeltOnce } from '#rig/belt/open.ts';
import { DRIVE_NAMES, DRIVE_PROFILES } from '#shared/rig/drive-profiles.ts';
import { NO_MODBUS_SERVER, startDrive } from '../../support/modbus-server.ts';
import { closedAfterTest, failureOf } from '../links/helpers.ts';

const ascii = (text: string) => Buffer.from(text).toString('hex');

describe.skipIf(NO_MODBUS_SERVER)('drives', () => {
  test.each([
    ['delta', 'rtu', ['0106200109c4d409', '0106200000120207', '01062000000143ca']],
    ['delta', 'ascii', [ascii(':010620000012C7\r\n')]],
    ['delta', 'tcp', ['00000006010321030001']],
    ['inovance', 'rtu', ['0103300000018b0a', '010610001388805c', '01062000000143ca', '0106200000060208']],
    ['siemens', 'rtu', ['010600642000d1d5', '01060063047efb34', '01060063047f3af4', '010300170001340e']],
  ] as const)('%s over %s runs and stops with the documented frames', async (model, kind, frames) => {
    const drive = await startDrive(model, kind);
    const belt = closedAfterTest(await openBelt(drive.setup));
    expect(await belt.read()).toEqual({ running: false, speedMps: 0 });
    expect((await drive.report()).writes).toEqual([]);

    await belt.start(0.2);
    expect(await belt.read()).toEqual({ running: true, speedMps: 0.2 });
    await belt.setSpeed(0.1);
    expect(await belt.read()).toEqual({ running: true, speedMps: 0.1 });
    await belt.stop();
    expect(await drive.report()).toMatchObject({ moving: false, received: expect.stringMatching(frames.join('.*')) });
  });

  test.each(DRIVE_NAMES)('%s runs in reverse, and a supervisor can wait out its stop', async (model) => {
    const drive = await startDrive(model, 'rtu');
    const belt = await openBelt({ ...drive.setup, direction: 'reverse' });
    await belt.start(0.2);
    expect(await belt.read()).toEqual({ running: true, speedMps: 0.2 });
    await belt.close();
    expect(await drive.set({ rampSeconds: 0.2 })).toMatchObject({ running: true, reverse: true });
    await stopBeltOnce(drive.setup);
    expect((await drive.report()).moving).toBe(false);
  });

  test("the setpoint follows an Inovance's own maximum frequency, and never exceeds it", async () => {
    const drive = await startDrive('inovance');
    await drive.set({ registers: { 0xf00a: 10_000 } });
    const belt = closedAfterTest(await openBelt(drive.setup));
    await expect(belt.start(0.9)).rejects.toThrow('at most 0.8 m/s');
    await belt.start(0.2);
    expect((await drive.report()).writes).toEqual([
      [0x1000, 2500],
      [0x2000, 1],
    ]);
  });

  test('a custom profile is the same data', async () => {
    const drive = await startDrive('inovance');
    const { inovance } = DRIVE_PROFILES;
    await drive.set({ running: true });
    await stopBeltOnce({ ...drive.setup, profile: { ...inovance, command: { ...inovance.command, stop: 5 } } });
    expect(await drive.report()).toMatchObject({ running: false, writes: [[0x2000, 5]] });
  });

  test.each(DRIVE_NAMES)('%s is sent no write under a wrong profile, even if it reads 0 everywhere', async (model) => {
    const drive = await startDrive(model);
    for (const lenient of [false, true]) {
      await drive.set({ lenient });
      const attempts = DRIVE_NAMES.filter((name) => name !== model).map(async (profile) => {
        const setup = { ...drive.setup, profile };
        const open = () => openBelt(setup);
        const belt = new BeltController(open, () => undefined);
        expect(await failureOf(belt.start(0.2))).toBe('driveNotRecognised');
        expect(await failureOf(belt.stop())).toBe('beltStopUnconfirmed');
        expect(belt.state.problem?.code).toBe('driveNotRecognised');
        await belt.close();
        expect(await failureOf(stopBeltOnce(setup))).toBe('beltStopUnconfirmed');
      });
      await Promise.all(attempts);
    }
    expect(await drive.report()).toMatchObject({ running: false, writes: [] });
  });

  test("an Inovance that happens to pass for a Delta is still not sent Delta's stop", async () => {
    const drive = await startDrive('inovance');
    await drive.set({ lenient: true, registers: { 0x0900: 1 } });
    expect(await failureOf(openBelt({ ...drive.setup, profile: 'delta' }))).toBe('driveAmbiguous');
  });

  test.each([
    ['delta', { 0x0903: 0 }, true, 'driveTimeoutOff'],
    ['delta', { 0x0903: 3 }, true, 'driveTimeoutTooShort'],
    ['delta', { 0x0902: 0 }, true, 'driveTimeoutIgnored'],
    ['delta', { 0x0903: null }, false, 'driveTimeoutUnconfirmed'],
    ['inovance', { 0xfd04: 0 }, true, 'driveTimeoutOff'],
    ['siemens', {}, false, 'driveTimeoutUnconfirmed'],
  ] as const)('%s with %j, confirmed %s: starting is refused as %s', async (model, registers, confirmed, code) => {
    const drive = await startDrive(model);
    const open = () => openBelt({ ...drive.setup, timeoutConfirmed: confirmed });
    const belt = new BeltController(open, () => undefined);
    await belt.settled();
    await drive.set({ registers });
    expect(await failureOf(belt.start(0.2))).toBe(code);
    expect(belt.state).toEqual({ condition: 'ready', running: false, speedMps: 0 });
    await belt.close();
    expect((await drive.report()).writes).toEqual([]);
  });
});
