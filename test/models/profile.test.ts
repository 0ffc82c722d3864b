import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readModelFile } from '#formats/model-file.ts';
import { storeCaptured } from '#station/dataset/captured.ts';
import { Profiles } from '#store/profiles.ts';
import { Project } from '#store/project.ts';
import { profileSchema } from '#shared/calibration/profile.ts';
import { ganguelab } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { newProjectPath, texture } from '../support/pictures.ts';

const imaging = {
  exposureUs: 500,
  gainDb: 0,
  whiteBalance: { red: 1, green: 1, blue: 1 },
  region: { xPx: 0, yPx: 0, widthPx: 640, heightPx: 480 },
  pixelFormat: 'mono8',
};
const camera = { ...imaging, frameRateFps: 35, trigger: 'off' };

function profileNamed(name) {
  const field = { columns: 3, rows: 1, cellPx: 256, values: btoa(name.padEnd(6)) };
  return profileSchema.parse({
    format: 1,
    id: randomUUID(),
    name,
    createdAt: new Date().toISOString(),
    release: '1',
    simulated: true,
    camera: { model: 'simulated', serialNumber: '1' },
    settings: { imaging, lightLevels: [180, 180], beltSpeedMps: 0.2, mmPerPixel: 0.1 },
    beltDirection: 'right',
    dark: field,
    flat: field,
    card: { level: 120, grain: 0.01 },
    checks: [],
  });
}

test('the model file carries the profile of most training crops, and their latest light levels', async () => {
  const [path, model] = [newProjectPath(), join(scratchFolder(), 'a.gmodel')];
  const [rare, usual] = ['rare', 'usual'].map(profileNamed);
  const project = new Project(path);
  for (const profile of [rare, usual]) new Profiles(project).add(profile);
  for (let seed = 0; seed < 30; seed++) {
    const [label, { id, name }] = [seed % 2 ? 'coal' : 'gangue', seed < 10 ? rare : usual];
    // Brightness was restored after crop 22, which leaves the crops in their profile.
    const lightLevels = seed > 22 ? [200, 200] : [180, 180];
    const conditions = {
      camera,
      lightLevels,
      beltSpeedMps: 0.2,
      mmPerPixel: 0.1,
      profile: { id, name, hasLeft: false },
    };
    const crop = texture(label, seed);
    storeCaptured(
      project,
      { key: 'a', notes: '' },
      { crop, overview: crop, label, lump: `${seed}`, simulated: true, conditions },
    );
  }
  project.close();

  const { limits } = await ganguelab(['train', '--project', path, '--method', 'svm', '--out', model]);
  expect(limits.join()).toMatch(/30 simulated crops.*Only 1\d of its 2\d training crops/);
  const { profile, card } = readModelFile(model);
  expect(profile).toEqual(usual);
  expect(card).toMatchObject({ simulated: true, imaging: { camera, lightLevels: [200, 200], mmPerPixel: 0.1 } });
});
