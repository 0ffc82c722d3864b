import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '#formats/image.ts';
import { openStation } from '../calibration/rigs.ts';
import { ganguelab, refusal, runCommand } from '../support/cli.ts';
import { folderOf, newProjectPath, texture } from '../support/pictures.ts';
import { rigFile, SMALL_SIMULATOR } from '../support/rigs.ts';
import { openProject } from '../support/station.ts';

test('capture stores one crop of each lump, with what the devices read back', async () => {
  const project = newProjectPath();
  const simulator = { ...SMALL_SIMULATOR, clock: 'stepped', touchingShare: 0.3 };
  const rig = rigFile({ simulator, imaging: { exposureUs: 450, gainDb: 1 }, lightLevels: [170, 190] });
  const args = ['--project', project, '--rig', rig, '--label', 'gangue', '--count', 12, '--notes', '=wet'];
  const answer = await ganguelab(['capture', ...args]);
  expect(answer).toMatchObject({ stored: 12, droppedFrames: 0 });
  expect(answer.setAside.touching).toBeGreaterThan(0);

  const call = await openProject(project);
  expect((await call('dataset.summary')).trainable).toMatchObject({ gangue: 12, lumps: 12, simulatedCrops: 12 });
  expect(await call('dataset.setAside', { count: 1 })).toHaveLength(1);
  const { conditions, notes } = await call('dataset.details', { id: 5 });
  expect({ notes, ...conditions }).toMatchObject({ notes: '=wet', lightLevels: [170, 190], beltSpeedMps: 0.2 });
  expect(conditions.camera.exposureUs).toBeCloseTo(450, -1);
});

test('a replayed crop claims no camera settings, which a model would then put on the line', async () => {
  const folder = folderOf({ '1.png': encodePng(texture('coal', 1, 320, 240)) });
  const { call } = await openStation({ settings: { camera: { driver: 'replay', folder } } });
  await expect.poll(() => call('rig.preview')).not.toBeNull();
  await call('capture.crop', { label: 'coal' });
  expect(await call('dataset.details', { id: 1 })).toMatchObject({ label: 'coal', conditions: null });
});

test('doctor names each device that fails, and why', async () => {
  const missing = `${newProjectPath()}.missing`;
  const rig = rigFile({ camera: { driver: 'mvs', libraryPath: missing }, lights: { driver: 'sa', path: missing } });
  const { stdout, code } = await runCommand(['doctor', '--rig', rig, '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks).toMatchObject([
    { name: 'camera', passed: false, detail: expect.stringContaining('MVS') },
    { name: 'lights', passed: false, detail: expect.stringContaining(missing) },
    { name: 'belt', driver: 'manual', passed: true },
  ]);
});

test.each([
  ['{"beltSpeedMps": 9}', /beltSpeedMps must be at most 3, not 9/],
  ['{"belt": {"driver": "plc"}}', /belt.driver must be one of simulated, manual, modbus/],
  ['{"belt": {"driver": "modbus", "link": {"kind": "rtu", "path": "COM3"}}}', /belt.profile needs a value/],
  ['{"exposure": 1}', /no setting called exposure/],
  ['{"format": 2}', /newer GangueLab/],
  ['{"camera": ', /not valid JSON/],
])('the rig settings %s are refused', async (text, message) => {
  const rig = rigFile({});
  writeFileSync(rig, text);
  expect(await refusal(['doctor', '--rig', rig])).toMatch(message);
});
