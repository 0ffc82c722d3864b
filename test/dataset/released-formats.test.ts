import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRigFile } from '#formats/rig-file.ts';
import { ganguelab } from '../support/cli.ts';
import { classFolders, newProjectPath } from '../support/pictures.ts';
import { openService } from './support.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures/projects');
const ONE_OF_EACH = [{ label: 'coal' }, { label: 'gangue' }];
const named = (ending) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));

test.each(named('.ganguelab'))('%s still opens', async (name) => {
  const path = newProjectPath();
  copyFileSync(join(FIXTURES, name), path);
  const { call } = await openService(path);
  expect(await call('dataset.verify')).toEqual({ crops: 22, problems: [] });
  expect(await call('dataset.summary')).toMatchObject({
    labels: { coal: 10, gangue: 10, mixed: 1 },
    binned: 1,
    undo: { kind: 'bin' },
  });
  expect(await call('dataset.details', { id: 21 })).toMatchObject({ simulated: true, hasOverview: true });
  expect(await call('dataset.versions')).toMatchObject([{ data: { coal: 10, gangue: 10, simulatedCrops: 0 } }]);
  expect((await call('comparisons.get', { id: 1 })).runs).toHaveLength(2);
  expect(await call('profiles.list')).toHaveLength(1);
  expect((await call('models.classify', { model: 1, paths: [classFolders(1)] })).results).toMatchObject(ONE_OF_EACH);
});

test.each(named('.gmodel'))('%s still classifies', async (name) => {
  expect((await ganguelab(['classify', '--model', join(FIXTURES, name), classFolders(1)])).results).toMatchObject(
    ONE_OF_EACH,
  );
});

test.each(named('.glprofile'))('%s still imports', async (name) => {
  const { call } = await openService();
  await call('profiles.import', { path: join(FIXTURES, name) });
  expect(JSON.stringify(await call('profiles.list'))).toContain('Seam 3');
});

test.each(named('.rig.json'))('%s still reads', (name) => {
  expect(readRigFile(join(FIXTURES, name))).toMatchObject({ camera: { driver: 'simulated' }, beltSpeedMps: 0.2 });
});
