import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeProblem } from '#shared/problem.ts';
import { ganguelab, refusal, startCommand, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { startLightController } from '../support/light-controller.ts';
import { NO_MODBUS_SERVER, startDrive } from '../support/modbus-server.ts';
import { buildMvsStandIn, controlMvsStandIn, NO_MVS_STAND_IN } from '../support/mvs-stand-in.ts';
import { connectPage } from '../support/page-link.ts';
import { newProjectPath } from '../support/pictures.ts';
import { rigFile, stationPidOf } from '../support/rigs.ts';

// The drive's own timeout never trips in these tests, so every stop seen here was sent by us.
const expectRunning = (drive, running) => expect.poll(async () => (await drive.report()).running).toBe(running);

describe.skipIf(NO_MODBUS_SERVER)('ganguelab capture, with a Modbus belt', () => {
  const captureArgs = (drive, count) => {
    const rig = rigFile({ belt: drive.setup });
    return ['capture', '--project', newProjectPath(), '--rig', rig, '--label', 'coal', '--count', count];
  };

  test('moves the belt only with --start-belt, and stops it at the end', async () => {
    const drive = await startDrive('inovance');
    const args = captureArgs(drive, 2);
    expect(await refusal(args)).toMatch(/--start-belt/);
    expect((await ganguelab(['doctor', '--rig', args[4]])).checks[2]).toMatchObject({ name: 'belt', passed: true });
    expect((await drive.report()).writes).toEqual([]);
    expect((await ganguelab([...args, '--start-belt'])).stored).toBe(2);
    expect(await drive.report()).toMatchObject({ running: false, writes: expect.arrayContaining([[0x2000, 1]]) });
  });

  test.each([
    ['command', 'SIGINT', /Cancelled/],
    ['command', 'SIGKILL', /^$/],
    ['station', 'SIGKILL', /^ganguelab: The station stopped unexpectedly \(SIGKILL\).*\n$/],
  ])('stops the belt when the %s gets %s', async (target, signal, message) => {
    const drive = await startDrive('delta', 'rtu');
    const { child, exited, stderr } = startCommand([...captureArgs(drive, 1000), '--start-belt']);
    await expectRunning(drive, true);
    process.kill(target === 'station' ? stationPidOf(child.pid!) : child.pid!, signal);
    await expectRunning(drive, false);
    expect(await exited).not.toBe(0);
    expect(await stderr).toMatch(message);
  });

  test('ends with the cause when the drive faults', async () => {
    const drive = await startDrive('delta');
    const refused = refusal([...captureArgs(drive, 1000), '--start-belt']);
    await expectRunning(drive, true);
    await drive.set({ fault: 21 });
    expect(await refused).toMatch(/fault.*21/);
    await drive.set({ fault: 0 });
    expect((await drive.report()).running).toBe(false);
  });
});

describe.skipIf(NO_MODBUS_SERVER)('the workstation, with a Modbus belt', () => {
  async function workstation(settings = {}, env = {}) {
    const [drive, project] = [await startDrive('siemens'), newProjectPath()];
    const server = await startServer(['--project', project, '--rig', rigFile({ belt: drive.setup, ...settings })], env);
    const page = await connectPage(server.url);
    const storedCount = async () => (await page.call('dataset.summary')).labels.coal;
    return { drive, project, server, page, storedCount };
  }

  async function capturing(settings?) {
    const bench = await workstation(settings);
    await bench.page.call('capture.startTray', { label: 'coal' });
    await expect.poll(() => bench.page.rig?.tray.stored).toBeGreaterThan(0);
    return bench;
  }

  test('settings never start the belt; Stop, its own page leaving, and quitting each stop it', async () => {
    const { drive, server, page } = await workstation();
    await page.call('rig.setBeltSpeed', { speedMps: 0.3 });
    await page.call('rig.connect', { settings: (await page.call('rig.state')).settings });
    expect((await drive.report()).writes).toEqual([]);

    void page.call('capture.startTray', { label: 'coal' }).catch(() => undefined);
    await page.call('rig.stop');
    await page.call('capture.finishTray');
    expect((await drive.report()).running).toBe(false);

    const [starter, onlooker] = [await connectPage(server.url), await connectPage(server.url)];
    await starter.call('rig.startBelt');
    await expect(page.call('rig.connect', { settings: {} })).rejects.toThrow(/Stop the belt/);
    onlooker.leave();
    await page.call('dataset.summary');
    expect((await drive.report()).running).toBe(true);
    starter.leave();
    await expectRunning(drive, false);

    await expect.poll(() => page.rig.belt.running).toBe(false);
    await page.call('rig.startBelt');
    server.child.kill();
    expect(await server.exited).toBe(0);
    expect((await drive.report()).running).toBe(false);
  });

  test.each(['SIGKILL', 'SIGSTOP'])(
    'a station that gets %s is replaced, with its crops and a belt at rest',
    async (signal) => {
      const { drive, server, page, storedCount } = await capturing();
      process.kill(stationPidOf(server.child.pid!), signal);
      const { stored } = page.rig.tray;
      await expect.poll(() => page.notices).toEqual([expect.stringMatching(/station stopped unexpectedly/)]);
      expect((await drive.report()).running).toBe(false);
      await expect.poll(() => page.rig?.belt.condition).toBe('ready');
      expect(await storedCount()).toBeGreaterThanOrEqual(stored);
      expect((await drive.report()).running).toBe(false);
    },
  );

  test.each([
    ['silent', '', /No valid reply/],
    ['garbled', '????????', /garbled/i],
  ])('a %s light controller stops the belt, which stays stopped when it recovers', async (_, reply, message) => {
    const lights = await startLightController('dollar', 1500);
    const { drive, page, storedCount } = await capturing({ lights: lights.setup });
    lights.forcedReply = reply;
    await expect.poll(() => page.rig.interruption && describeProblem(page.rig.interruption)).toMatch(message);
    lights.forcedReply = undefined;
    await expect.poll(() => page.rig.lights.condition).toBe('ready');
    expect((await drive.report()).running).toBe(false);
    expect(await storedCount()).toBeGreaterThanOrEqual(page.rig.tray.stored);
  });

  test('a disk that takes no more ends the tray and stops the belt, and counts only what it stored', async () => {
    const { drive, project, server, page, storedCount } = await capturing();
    execFileSync('prlimit', [
      `--pid=${stationPidOf(server.child.pid!)}`,
      `--fsize=${statSync(project).size + 300_000}`,
    ]);
    await expect.poll(() => page.rig.tray.isOpen).toBe(false);
    expect(describeProblem(page.rig.tray.problem)).toMatch(/disk .* is full/);
    expect((await drive.report()).running).toBe(false);
    expect(await storedCount()).toBe(page.rig.tray.stored);
  });

  test.skipIf(NO_MVS_STAND_IN)('an unplugged camera, and a crash in its library, each stop the belt', async () => {
    const camera = controlMvsStandIn(scratchFolder());
    const { drive, page } = await workstation(
      { camera: { driver: 'mvs', libraryPath: buildMvsStandIn() } },
      camera.env,
    );
    await page.call('rig.setCamera', { exposureUs: 1234 });
    await page.call('rig.startBelt');
    camera.set({ unplugged: true });
    await expect
      .poll(() => page.rig.interruption && describeProblem(page.rig.interruption))
      .toMatch(/belt was stopped.*camera/);
    camera.set({});
    await expect.poll(() => page.rig.camera.condition).toBe('ready');
    expect(page.rig.camera.settings.exposureUs).toBeCloseTo(1234, -1);
    expect((await drive.report()).running).toBe(false);

    await page.call('rig.startBelt');
    camera.set({ crash: true });
    await expect.poll(() => page.notices[0]).toMatch(/SIGSEGV/);
    expect((await drive.report()).running).toBe(false);
    // It crashes again on opening, and the project must still be there.
    await expect.poll(() => page.notices.length).toBeGreaterThan(1);
    await expect.poll(() => page.call('project.current').catch(() => null)).not.toBeNull();
    expect(camera.violations()).toEqual([]);
  });
});
