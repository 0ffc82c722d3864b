import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storedModel } from '#station/models/load.ts';
import { Project } from '#store/project.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { encodePng } from '#formats/image.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';
import { openProject } from '../support/station.ts';

/** Twenty lumps of four crops each. */
function lumpFolder() {
  const crops = Array.from({ length: 80 }, (_, seed) => ({ seed, label: seed < 40 ? 'coal' : 'gangue' }));
  return folderOf({
    ...Object.fromEntries(crops.map(({ seed, label }) => [`${seed}.png`, encodePng(texture(label, seed))])),
    'labels.csv': ['file,label,lump', ...crops.map(({ seed, label }) => `${seed}.png,${label},L${seed >> 2}`)].join(
      '\n',
    ),
  });
}

test('two models meet only on crops and lumps that neither trained on', async () => {
  const path = await projectFrom(lumpFolder());
  const call = await openProject(path);
  const train = (split) => call('models.train', { method: 'svm', split });
  const [first, twin, other] = [await train({}), await train({}), await train({ seed: 2 })];
  const leaky = await train({ mode: 'random', testShare: 0.1 });
  const contest = (rival) => call('models.contest', { ids: [first.id, rival.id] });

  const { confusion } = first.card.result;
  expect(await contest(twin)).toMatchObject({
    crops: 24,
    lumps: 6,
    models: [{ confusion }, { confusion }],
    disagreements: [],
  });
  const project = new Project(path);
  const [tested, alsoTested] = [first, other].map(({ id }) => project.models.split(id).testCropIds);
  project.close();
  const common = tested.filter((id) => alsoTested.includes(id));
  expect(common.length).toBeLessThan(24);
  const atOnce = await Promise.all([other, leaky].map(contest));
  expect(atOnce.map(({ crops }) => crops)).toEqual([common.length, 0]);
});

test('rolling back goes through the models that were in service, and the choice is kept in the project', async () => {
  const path = await projectFrom(classFolders(8));
  const call = await openProject(path);
  const seedInService = () => {
    const project = new Project(path);
    try {
      return storedModel(project).card.seed;
    } finally {
      project.close();
    }
  };
  for (const seed of [11, 12, 13]) await call('models.train', { method: 'svm', split: { seed } });
  expect(seedInService).toThrow(/No model is in service/);
  await expect(call('models.putInService', { id: 4 })).rejects.toThrow(/no such model/);

  for (const id of [2, 1, 3, 3]) await call('models.putInService', { id });
  for (const seed of [13, 11]) {
    expect(seedInService()).toBe(seed);
    await call('models.rollBack', {});
  }
  await expect(call('models.rollBack', {})).rejects.toThrow(/No other model/);
  expect(seedInService()).toBe(12);
});

test('every way of exporting writes the same bytes, and none overwrites the model', async () => {
  const [project, out] = [await projectFrom(classFolders(8)), scratchFolder()];
  const at = (name) => join(out, name);
  const others = (name) => ['--onnx', at(`${name}.onnx`), '--libsvm', at(`${name}.libsvm`)];
  await ganguelab(['train', '--project', project, '--method', 'svm', '--out', at('a.gmodel'), ...others('a')]);
  await ganguelab(['convert', '--model', at('a.gmodel'), ...others('b')]);
  expect(await refusal(['convert', '--model', at('a.gmodel'), '--onnx', at('a.gmodel')])).toMatch(/two files/);
  expect(await refusal(['convert', '--model', at('a.gmodel')])).toMatch(/give --onnx/);
  const call = await openProject(project);
  await expect(call('models.train', { exportPath: at('c'), onnxPath: at('c') })).rejects.toThrow(/two files/);
  await call('models.export', { model: 1, exportPath: at('b.gmodel') });
  for (const kind of ['gmodel', 'onnx', 'libsvm']) {
    expect(readFileSync(at(`a.${kind}`)).equals(readFileSync(at(`b.${kind}`))), kind).toBe(true);
  }
});
