import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { sum } from '#shared/arithmetic.ts';
import { ganguelab, refusal, runCommand } from '../support/cli.ts';
import { NO_MODBUS_SERVER, startModbusDevice } from '../support/modbus-server.ts';
import { newProjectPath } from '../support/pictures.ts';
import { rigFile } from '../support/rigs.ts';
import { measure, openStation, SMALL, walk } from './rigs.ts';

test('the command calibrates, certifies, finds dimmed lights and restores them', async () => {
  const [project, rig] = [newProjectPath(), rigFile({ simulator: SMALL })];
  const args = ['calibrate', '--project', project, '--rig', rig];
  const certificate = `${project}.html`;
  expect(await ganguelab([...args, '--name', '<b>Seam', '--certificate', certificate])).toMatchObject({ passed: true });
  expect(readFileSync(certificate, 'utf8')).toContain('&lt;b&gt;Seam');

  const settings = JSON.parse(readFileSync(rig, 'utf8'));
  writeFileSync(rig, JSON.stringify({ ...settings, simulator: { ...settings.simulator, faults: ['lightsDimmed'] } }));
  const { stdout, code } = await runCommand([...args, '--daily', '--json']);
  const failed = JSON.parse(stdout).checks.filter(({ passed }) => !passed);
  expect([code, failed.map(({ name }) => name)]).toEqual([1, ['brightness']]);
  expect((await ganguelab([...args, '--restore'])).passed).toBe(true);
  expect((await ganguelab([...args, '--daily'])).passed).toBe(true);
});

test("a typed meter reading sets the lights' levels for 2000 lx", async () => {
  const { call, state } = await openStation({ settings: { simulator: SMALL } });
  await call('calibration.begin');
  for (const step of ['focus', 'scale', 'belt']) await measure(call, step);
  const total = async () => (await state()).lights.levels.reduce((first, second) => first + second);
  const before = await total();
  const { checks } = await call('calibration.measure', { step: 'lights', lux: 2500 });
  expect(checks.filter(({ passed }) => !passed)).toEqual([]);
  expect((await total()) / before).toBeCloseTo(0.8, 1);
});

test('a calibration is kept in its new project even if the certificate cannot be written', async () => {
  const project = newProjectPath();
  const args = ['calibrate', '--project', project, '--rig', rigFile({ simulator: SMALL })];
  expect(await refusal([...args, '--certificate', dirname(project)])).toMatch(/folder/);
  expect((await ganguelab([...args, '--daily'])).passed).toBe(true);
});

test.skipIf(NO_MODBUS_SERVER)("a lux sensor's reading stands in for the typed one", async () => {
  const sensor = await startModbusDevice('lux');
  await sensor.set({ registers: { 0: 2500 } });
  const lux = { driver: 'modbus', link: sensor.link, address: 0, words: 1, luxPerCount: 1 };
  const { call, state } = await openStation({ settings: { simulator: SMALL, lux } });
  expect(await walk(call, ['focus', 'scale', 'belt', 'lights'])).toEqual([]);
  expect(sum((await state()).lights.levels) / 360).toBeCloseTo(0.8, 1);
});
