import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Supervisor } from '#station/hosting/supervisor.ts';
import { ganguelab, refusal, runCommand, startCommand } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { impatient, NO_MODBUS_SERVER, startDrive, startPlc } from '../support/modbus-server.ts';
import { classFolders, newProjectPath, projectFrom } from '../support/pictures.ts';
import { rigFile, stationPidOf } from '../support/rigs.ts';
import { openProject } from '../support/station.ts';
import { LIGHT_RIG, lightModel, parseLines } from './models.ts';

const PATIENT = { maxLateMs: 500 };
const lightRig = (settings = {}, simulator = {}) =>
  rigFile({ ...LIGHT_RIG, ...settings, simulator: { ...LIGHT_RIG.simulator, ...settings.simulator, ...simulator } });

/** A line that ejects every lump that it can, so that something is always pending. */
async function startLine(ejector, settings = {}) {
  const model = await lightModel();
  const supervisor = new Supervisor({ restarts: false });
  onTestFinished(() => supervisor.close());
  const decisions = [];
  const client = supervisor.attach((name, payload) => name === 'decision' && decisions.push(payload));
  const { call } = client;
  await call('rig.connect', { file: lightRig({ ejector, ...settings }) });
  await call('line.start', { model, startBelt: true, unknownAction: 'eject', recordsFolder: scratchFolder() });
  const state = () => call('rig.state');
  const alarms = async () => (await state()).line.alarms.map(({ code }) => code);
  const scheduled = () => decisions.filter(({ ejection }) => ejection === 'scheduled').length;
  async function untilPending() {
    const before = scheduled();
    await expect.poll(scheduled).toBeGreaterThan(before);
  }
  return { ...client, decisions, state, alarms, untilPending };
}

test('the command prints one line for each lump, keeps foreign crops for import, and totals the shift', async () => {
  const [model, records] = [await lightModel(), scratchFolder()];
  const rig = lightRig({ imaging: { frameRateFps: 15, exposureUs: 900 } }, { foreignShare: 0.5, tooSmallShare: 0.2 });
  const args = ['--model', model, '--rig', rig, '--records', records, '--unknown', 'eject', '--seconds', 8];
  const { stdout, stderr, code } = await runCommand(['line', ...args]);
  const decisions = parseLines(stdout);
  expect(code, stderr).toBe(0);
  expect(stderr).toContain(`${decisions.length} lumps`);
  expect(new Set(decisions.map(({ lump }) => lump)).size).toBe(decisions.length);
  expect(decisions.map(({ reason }) => reason)).toEqual(expect.arrayContaining([null, 'unfamiliar']));
  for (const { label, action, ejection, speedMps } of decisions) {
    expect([action, ejection]).toEqual(label === 'coal' ? ['pass', null] : ['eject', 'shadow']);
    expect(speedMps ?? 0.2).toBeCloseTo(0.2, 1);
  }
  expect(JSON.parse(readFileSync(rig, 'utf8')).imaging.exposureUs).toBeCloseTo(500, -1);

  const { shifts } = await ganguelab(['shifts', '--records', records, '--out', join(records, 'shifts.csv')]);
  expect(shifts.reduce((sum, { lumps }) => sum + lumps, 0)).toBe(decisions.length);
  const [project, kept] = [newProjectPath(), join(records, 'unlabelled')];
  expect((await ganguelab(['import', kept, '--project', project])).imported).toBe(readdirSync(kept).length);
  const { crops } = await (await openProject(project))('dataset.list', { count: 1 });
  expect(crops).toMatchObject([{ label: 'unlabelled', simulated: true }]);
});

test.skipIf(process.platform === 'win32')('an interrupt ends an endless run with its totals', async () => {
  const decisions = join(scratchFolder(), 'decisions.jsonl');
  const args = ['--model', await lightModel(), '--rig', lightRig(), '--decisions', decisions, '--json'];
  const { child, exited } = startCommand(['line', ...args]);
  await expect.poll(() => readFileSync(decisions, 'utf8')).toContain('label');
  child.kill('SIGINT');
  const { lumps } = JSON.parse(await text(child.stdout));
  expect([await exited, lumps]).toEqual([0, parseLines(readFileSync(decisions, 'utf8')).length]);
});

test("a run on the project's model in service holds the rig, and a Stop during its start keeps the belt at rest", async () => {
  const supervisor = new Supervisor({ restarts: false });
  onTestFinished(() => supervisor.close());
  const { call } = supervisor;
  await call('project.open', { path: await projectFrom(classFolders(20)) });
  await call('rig.connect', { file: lightRig() });
  const request = { startBelt: true, recordsFolder: scratchFolder() };
  await expect(call('line.start', request)).rejects.toThrow(/in service/);
  await call('models.putInService', { id: (await call('models.train', { method: 'svm' })).id });
  await Promise.all([call('line.start', request), call('rig.stop')]);
  expect(await call('rig.state')).toMatchObject({
    belt: { running: false },
    line: { modelName: expect.stringMatching(/#1$/) },
  });
  await expect(call('capture.startTray', { label: 'coal' })).rejects.toThrow(/line is running/);
  await expect(call('calibration.begin')).rejects.toThrow(/line is running/);
  await expect(call('rig.connect')).rejects.toThrow(/line is running/);
});

test('bad input is refused in one line', async () => {
  const model = await lightModel();
  const line = (rig, ...more) => refusal(['line', '--model', model, '--rig', rig, '--seconds', 1, ...more]);
  const before = readFileSync(model, 'utf8');
  expect(await line(lightRig(), '--decisions', model)).toMatch(/something other than decisions/);
  expect(readFileSync(model, 'utf8')).toBe(before);
  expect(await line(lightRig(), '--eject')).toMatch(/no ejector/);
  expect(await line(lightRig({ mmPerPixel: 0.2 }), '--eject')).toMatch(/mmPerPixel is 0.2, but .* 0.14/);
  expect(await line(lightRig({ line: { shiftStarts: '8am' } }))).toMatch(/shiftStarts/);
  expect(await line(lightRig({ ejector: { driver: 'modbus', link: { kind: 'tcp' } } }))).toMatch(/host needs a value/);
  const folder = scratchFolder();
  writeFileSync(join(folder, 'frame.png'), readFileSync(join(import.meta.dirname, '../fixtures/oracle/rough.png')));
  expect(await line(lightRig({ camera: { driver: 'replay', folder }, imaging: {} }), '--eject')).toMatch(
    /simulated crops/,
  );
});

test('a dead light raises the brightness alarm, and a covered lens fails the command', async () => {
  const simulator = { clock: 'stepped', faults: ['lightDead'] };
  const { call, alarms } = await startLine({ driver: 'none' }, { simulator, imaging: { frameRateFps: 7 } });
  await expect.poll(alarms).toContain('brightnessDrift');
  await call('line.finish');

  const rig = lightRig({}, { faults: ['lensCovered'] });
  const { code, stderr } = await runCommand(['line', '--model', await lightModel(), '--rig', rig, '--seconds', 0.1]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/alarm: .*dark/)]);
});

describe.skipIf(NO_MODBUS_SERVER)('with a PLC', () => {
  test('doctor only switches off, and a real belt stays at rest unless asked', async () => {
    const [plc, drive] = [await startPlc(), await startDrive('delta')];
    await plc.set({ on: [2] });
    const rig = lightRig({ ejector: plc.setup, belt: drive.setup });
    const { stdout } = await runCommand(['doctor', '--rig', rig, '--json']);
    expect(JSON.parse(stdout).checks.at(-1)).toMatchObject({ name: 'ejector', passed: true });
    expect((await plc.report()).edges).toEqual([[expect.any(Number), 2, false]]);

    const answer = await ganguelab(['line', '--model', await lightModel(), '--rig', rig, '--seconds', 1]);
    expect(answer).toMatchObject({ lumps: 0, late: 0, latencyMs: { p50: null, p99: null } });
    expect((await drive.report()).writes.filter(([address, word]) => address === 0x2000 && word & 2)).toEqual([]);
  });

  test('it runs in shadow until switched on, fires when it said, and Stop shuts everything', async () => {
    const plc = await startPlc(PATIENT);
    const { call, decisions, state, detach } = await startLine(plc.setup);
    await expect.poll(() => decisions.some(({ pulse }) => pulse && Date.parse(pulse.time) < Date.now())).toBe(true);
    expect(await plc.openings()).toEqual([]);
    expect((await plc.report()).edges.length).toBeGreaterThan(0);

    await call('line.setEjecting', { isEjecting: true });
    await expect.poll(async () => (await state()).line.totals.ejected).toBeGreaterThan(1);
    await call('rig.stop');
    expect((await plc.report()).on.filter((coil) => coil > 0)).toEqual([]);
    const pulses = decisions.filter(({ ejection }) => ejection === 'scheduled').map(({ pulse }) => pulse);
    for (const [atMs, lane] of await plc.openings()) {
      const explains = ({ lanes, time }) => lanes.includes(lane) && Math.abs(atMs - Date.parse(time) - 400) < 410;
      expect(pulses.some(explains)).toBe(true);
    }
    const { totals, isEjecting } = (await state()).line;
    expect(isEjecting).toBe(false);
    expect(totals.ejected + totals.cancelled + totals.late).toBeGreaterThanOrEqual(pulses.length);
    await detach();
    expect((await plc.report()).on).toEqual([]);
  });

  test('an ejector too near the camera makes every pulse late', async () => {
    const plc = await startPlc({ distanceMm: 50, valveDelayMs: 2000 });
    const { call, state, alarms } = await startLine(plc.setup);
    await call('line.setEjecting', { isEjecting: true });
    await expect.poll(async () => (await state()).line.totals.late).toBeGreaterThan(1);
    expect(await alarms()).toContain('pulsesLate');
    expect(await plc.openings()).toEqual([]);
  });

  test('a new speed, a lost PLC, other camera settings and a lost camera each cancel what is pending', async () => {
    const plc = await startPlc({ ...PATIENT, distanceMm: 20_000 });
    const { call, state, alarms, untilPending } = await startLine(impatient(plc.setup));
    async function cancels(upset) {
      await untilPending();
      const before = (await state()).line.totals.cancelled;
      await upset();
      await expect.poll(async () => (await state()).line.totals.cancelled).toBeGreaterThan(before);
    }
    await call('line.setEjecting', { isEjecting: true });
    await cancels(() => call('rig.setBeltSpeed', { speedMps: 0.25 }));

    await cancels(() => plc.set({ deaf: true }));
    await expect.poll(alarms).toContain('ejectorLost');
    await plc.set({ deaf: false });
    await expect.poll(alarms).not.toContain('ejectorLost');

    await cancels(() => call('rig.setCamera', { gainDb: 2 }));
    expect((await state()).line.isEjecting).toBe(false);
    await expect(call('line.setEjecting', { isEjecting: true })).rejects.toThrow(/gainDb is 2/);
    await call('rig.setCamera', { gainDb: 0 });
    expect(await alarms()).toContain('ejectingSwitchedOff');
    await call('line.setEjecting', { isEjecting: true });

    await cancels(() => call('simulator.setFault', { fault: 'cameraUnplugged', active: true }));
    await expect.poll(alarms).toContain('cameraLost');
    await call('simulator.setFault', { fault: 'cameraUnplugged', active: false });
    await expect.poll(alarms).not.toContain('cameraLost');
    expect((await state()).belt.running).toBe(false);
    await call('rig.startBelt');
    await untilPending();
    expect(await plc.openings()).toEqual([]);
  });

  test.runIf(process.platform === 'linux')('a station killed mid-pulse leaves no coil on, and its totals', async () => {
    const [plc, records] = [await startPlc({ ...PATIENT, distanceMm: 600, minPulseMs: 2000 }), scratchFolder()];
    const args = ['--model', await lightModel(), '--rig', lightRig({ ejector: plc.setup }), '--records', records];
    const { child, exited } = startCommand(['line', ...args, '--eject', '--unknown', 'eject', '--json']);
    await expect.poll(async () => (await plc.report()).on.some((coil) => coil > 0)).toBe(true);
    process.kill(stationPidOf(child.pid), 'SIGKILL');
    expect(await exited).toBe(1);
    expect((await plc.report()).on).toEqual([]);
    const { shifts } = await ganguelab(['shifts', '--records', records, '--out', join(records, 'shifts.csv')]);
    expect(shifts[0].lumps).toBeGreaterThan(0);
  });
});
