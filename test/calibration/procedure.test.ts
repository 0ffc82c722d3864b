import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STEPS } from '#shared/calibration/procedure.ts';
import { attempt } from '#shared/problem.ts';
import { ganguelab, refusal, runCommand, startCommand } from '../support/cli.ts';
import { NO_MODBUS_SERVER, startDrive } from '../support/modbus-server.ts';
import { buildMvsStandIn, NO_MVS_STAND_IN } from '../support/mvs-stand-in.ts';
import { newProjectPath } from '../support/pictures.ts';
import { rigFile } from '../support/rigs.ts';
import { calibrateFlawed, measure, openStation, SMALL, TRUTH_LIMITS, walk } from './rigs.ts';

const calibrateArgs = (settings: object) => ['calibrate', '--project', newProjectPath(), '--rig', rigFile(settings)];

test.each([1, 2, 3])('rig %i, wrong in hidden ways, is brought within every limit', async (seed) => {
  const { failed, truth } = await calibrateFlawed(seed, 3);
  expect(failed).toEqual([]);
  for (const [name, limit] of Object.entries(TRUTH_LIMITS)) expect(truth![name], name).toBeLessThanOrEqual(limit);
});

test.each([
  ['picture', { faults: ['lensCovered'] }, {}, /cap or cover/],
  ['weakerLight', { faults: ['lightDead'] }, {}, /Light 2 gives almost no light/],
  ['flicker', { flicker: 0.3 }, {}, /flickers/],
  ['drift', { warmUpDrift: 0.2 }, {}, /warming up/],
  ['focus', { defocusPx: 12 }, {}, /focus ring/],
  ['gain', {}, { beltSpeedMps: 2 }, /Light is the limit.*Slow the belt to 1\.\d m/],
  ['balance', { faults: ['lightDead'] }, { lights: { driver: 'manual' } }, /darker at the bottom/],
  ['knobError', { beltSpeedError: 0.25 }, { belt: { driver: 'manual' } }, /knob to 80%/],
])('%s fails with its cause, and nothing is changed', async (name, flaws, settings, advice) => {
  const args = calibrateArgs({ simulator: { ...SMALL, ...flaws }, ...settings });
  const before = readFileSync(args[4], 'utf8');
  const { stdout, code } = await runCommand([...args, '--json']);
  const { passed, checks } = JSON.parse(stdout);
  expect([code, passed]).toEqual([1, false]);
  expect(checks.find((check) => !check.passed)).toMatchObject({ name, advice: expect.stringMatching(advice) });
  expect(readFileSync(args[4], 'utf8')).toBe(before);
});

test('cancelling in the middle of any step restores the earlier settings, with the belt at rest', async () => {
  const simulator = { ...SMALL, beltSpeedError: 0.1, colourCast: { red: 1.3 } };
  const imaging = { exposureUs: 777, gainDb: 3, trigger: 'software' };
  const { call, state } = await openStation({ settings: { simulator, imaging, lightLevels: [90, 33] } });
  const snapshot = async () => {
    const { camera, lights, belt, settings, calibration } = await state();
    return { camera: camera.settings, lights, belt, settings, calibration };
  };
  const before = await snapshot();
  for (const step of ['focus', 'belt', 'lights', 'flat'] as const) {
    await walk(call, STEPS.slice(0, STEPS.indexOf(step)));
    const measuring = attempt(() => measure(call, step));
    if (step !== 'focus')
      await expect.poll(async () => (await state()).calibration?.running, { interval: 1 }).toBe(step);
    await call('calibration.cancel');
    expect(await measuring).toMatchObject({ problem: { code: 'cancelled' } });
    expect(await snapshot()).toEqual(before);
  }
});

test.skipIf(NO_MODBUS_SERVER)('only the belt step moves a drive, and Stop or a closed page ends it', async () => {
  const drive = await startDrive('delta');
  const settings = { simulator: { ...SMALL, clock: 'real', beltSpeedError: 0.25 }, belt: drive.setup };
  expect(await refusal(calibrateArgs(settings))).toMatch(/--start-belt/);
  const { supervisor, call, state } = await openStation({ settings });
  const isRunning = async () => (await drive.report()).running;
  const page = supervisor.attach(() => undefined);
  await walk(page.call, ['focus', 'scale']);
  for (const name of ['rig.startBelt', 'project.close'] as const) await expect(call(name)).rejects.toThrow(/under way/);
  expect((await drive.report()).writes).toEqual([]);

  const overtaken = attempt(() => page.call('calibration.startBelt', { speedMps: 0.2 }));
  await call('rig.stop');
  expect(await overtaken).toHaveProperty('problem');
  expect(await isRunning()).toBe(false);

  const { checks } = await measure(page.call, 'belt');
  const { hzPerMps } = (await state()).settings.belt as { hzPerMps: number };
  expect(checks.at(-1)!.value / hzPerMps).toBeCloseTo(0.8, 2);
  expect(await isRunning()).toBe(false);

  const abandoned = attempt(() => measure(page.call, 'belt'));
  await expect.poll(isRunning, { interval: 10 }).toBe(true);
  await page.detach();
  expect(await abandoned).toHaveProperty('problem');
  expect([await isRunning(), (await state()).calibration]).toEqual([false, undefined]);

  await call('rig.startBelt');
  await expect(call('calibration.begin')).rejects.toThrow(/hands may be under/);
});

test.skipIf(NO_MVS_STAND_IN)('on a real camera, the command asks first, and gives up when nobody answers', async () => {
  const camera = { driver: 'mvs', libraryPath: buildMvsStandIn() };
  const { child, exited, stderr } = startCommand(calibrateArgs({ camera }));
  child.stdin.end('\n');
  expect(await exited).toBe(1);
  expect(await stderr).toMatch(/^Focus\. Put your shiniest lump[^]*needs a person at the terminal/);
});

test('a small region of a mono camera, with knobs on lights and belt, passes too', async () => {
  const knobs = { lights: { driver: 'manual' }, belt: { driver: 'manual' } };
  const imaging = { pixelFormat: 'mono8', region: { xPx: 40, yPx: 40, widthPx: 800, heightPx: 720 } };
  const { passed, checks } = await ganguelab(calibrateArgs({ simulator: SMALL, imaging, ...knobs }));
  expect(passed).toBe(true);
  expect(checks.map(({ name }) => name)).not.toContain('hzPerMps');
});
