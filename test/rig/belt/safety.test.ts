import { describe, expect, test } from 'vitest';
import { BeltController } from '#rig/belt/controller.ts';
import { openBelt } from '#rig/belt/open.ts';
import { DRIVE_NAMES, DRIVE_PROFILES } from '#shared/rig/drive-profiles.ts';
import { impatient, NO_MODBUS_SERVER, startDrive, type DriveModel } from '../../support/modbus-server.ts';
import { closedAfterTest, failureOf } from '../links/helpers.ts';

type Drive = Awaited<ReturnType<typeof startDrive>>;

async function connect(setup: Drive['setup']) {
  const open = () => openBelt(setup);
  const belt = closedAfterTest(new BeltController(open, () => undefined));
  await belt.settled();
  return belt;
}

async function run(setup: Drive['setup']) {
  const belt = await connect(setup);
  await belt.start(0.2);
  expect(belt.state).toEqual({ condition: 'ready', running: true, speedMps: 0.2 });
  return belt;
}

async function runCommands(drive: Drive) {
  const { address, forward } = DRIVE_PROFILES[drive.setup.profile as DriveModel].command;
  return (await drive.report()).writes.filter((write) => write[0] === address && write[1] === forward).length;
}

/** The link works again, the belt was never resumed, and the cause is still shown. */
async function expectLeftStopped(belt: BeltController, drive: Drive, code: string) {
  await expect.poll(() => belt.state).toMatchObject({ condition: 'ready', running: false, problem: { code } });
  expect((await drive.report()).moving).toBe(false);
  expect(await runCommands(drive)).toBe(1);
}

describe.skipIf(NO_MODBUS_SERVER)('belt safety', () => {
  test.each(DRIVE_NAMES)('%s: a fault stops the belt and is shown until the next start', async (model) => {
    const drive = await startDrive(model);
    const belt = await run(drive.setup);
    await drive.set({ fault: 9 });
    await expect.poll(() => belt.state).toMatchObject({ condition: 'fault', running: false });
    expect(await failureOf(belt.start(0.2))).toBe('driveFault');
    await drive.set({ fault: 0 });
    await expectLeftStopped(belt, drive, 'driveFault');
    await belt.start(0.1);
    expect(belt.state).toEqual({ condition: 'ready', running: true, speedMps: 0.1 });
    await belt.close();
    expect((await drive.report()).moving).toBe(false);
  });

  test.each([
    ['garbled', 'linkGarbled'],
    ['silent', 'linkSilent'],
  ] as const)('a drive whose replies turn %s is stopped even though it cannot confirm', async (replies, code) => {
    const drive = await startDrive('delta', 'rtu');
    const belt = await run(impatient(drive.setup));
    await drive.set({ replies });
    await expect.poll(() => belt.state.problem?.code).toBe('beltStopUnconfirmed');
    expect((await drive.report()).moving).toBe(false);
    await drive.set({ replies: 'normal' });
    await expectLeftStopped(belt, drive, code);
  });

  test('with the cable out Stop says that it failed, and is delivered once the cable is back', async () => {
    const drive = await startDrive('inovance', 'rtu');
    const belt = await run(impatient(drive.setup));
    await drive.unplug();
    await expect.poll(() => belt.state).toMatchObject({ running: true, problem: { code: 'beltStopUnconfirmed' } });
    expect(await failureOf(belt.stop())).toBe('beltStopUnconfirmed');
    expect((await drive.report()).running).toBe(true);
    await drive.plugIn();
    await expectLeftStopped(belt, drive, 'linkLost');
  });

  test('a dropped TCP connection stops the belt on reconnecting', async () => {
    const drive = await startDrive('delta');
    const belt = await run(impatient(drive.setup));
    await drive.set({ hangUp: true });
    await expectLeftStopped(belt, drive, 'linkLost');
  });

  test.each(['delta', 'siemens'] as const)('%s stopped at its panel is not restarted by feeding', async (model) => {
    const drive = await startDrive(model);
    const belt = await run(drive.setup);
    await drive.set({ rampSeconds: 0.5, panelStop: true });
    await expectLeftStopped(belt, drive, 'beltStoppedAtDrive');
    const { address, stop } = DRIVE_PROFILES[model].command;
    expect((await drive.report()).writes.findLast((write) => write[0] === address)).toEqual([address, stop]);
  });

  test('a drive that counts only writes is kept fed for longer than its timeout', async () => {
    const drive = await startDrive('siemens');
    await drive.set({ watchdog: true });
    await run(drive.setup);
    await expect.poll(async () => (await drive.report()).writes.length).toBeGreaterThan(17);
    expect(await drive.report()).toMatchObject({ running: true, fault: 0 });
  });

  test('a stop is confirmed only at the end of a long ramp', async () => {
    const drive = await startDrive('delta');
    await drive.set({ rampSeconds: 2.5 });
    const belt = await run(drive.setup);
    await belt.stop();
    expect((await drive.report()).moving).toBe(false);
    expect(belt.state).toEqual({ condition: 'ready', running: false, speedMps: 0 });
  });

  test('a run command that the drive ignores is reported and withdrawn', async () => {
    const drive = await startDrive('delta');
    await drive.set({ ignoresCommands: true });
    const belt = await connect(drive.setup);
    expect(await failureOf(belt.start(0.2))).toBe('driveIgnoresCommand');
    expect((await drive.report()).writes.at(-1)).toEqual([0x2000, 1]);
  });

  test('a belt found running is shown, left alone, and stopped on closing', async () => {
    const drive = await startDrive('inovance');
    await drive.set({ running: true });
    const belt = await connect(drive.setup);
    await belt.setSpeed(0.3);
    expect(belt.state).toMatchObject({ running: true, problem: { code: 'beltRunningUnasked' } });
    await belt.close();
    expect(await drive.report()).toMatchObject({ running: false, writes: [[0x2000, 6]] });
  });

  test('a start cancelled on its way sends no run command', async () => {
    const drive = await startDrive('siemens', 'rtu');
    const belt = closedAfterTest(await openBelt(drive.setup));
    const cancellation = new AbortController();
    const starting = belt.start(0.2, cancellation.signal);
    cancellation.abort(new Error('stopped'));
    await expect(starting).rejects.toThrow('stopped');
    expect(await runCommands(drive)).toBe(0);
  });
});
