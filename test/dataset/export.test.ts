import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesBelow } from '#formats/folders.ts';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { storeCaptured } from '#station/dataset/captured.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { PYTHON, scratchFolder } from '../support/folders.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';
import { capturedCrop, detailsOf, openService } from './support.ts';

const LUMPS = ['=1+1', "'=1", '<img onerror=x>', '../x', '@a,"b"', '-1', '甲\n乙', '007'];

async function contentsOf(call) {
  const crops = (await detailsOf(call)).map(async ({ id, label, lump, simulated, scaleFactor }) => {
    const { pixels } = decodeImageSync(await call('dataset.picture', { kind: 'crop', id }));
    return JSON.stringify([label, lump, simulated, scaleFactor, Buffer.from(pixels).toString('base64')]);
  });
  return (await Promise.all(crops)).sort();
}

test('an export reads back unchanged, and text stays text', async () => {
  const [{ call, context }, folder] = [await openService(), scratchFolder()];
  LUMPS.forEach((lump, seed) => {
    const crop = capturedCrop(seed, ['coal', 'gangue', 'mixed', 'unlabelled'][seed % 4]);
    storeCaptured(context.project, { key: '', notes: '' }, { ...crop, lump, simulated: seed < 3 });
  });
  await call('dataset.import', { folder: folderOf({ 'coal/a.png': encodePng(texture('coal', 9, 300, 300)) }) });
  expect(await call('dataset.export', { folder })).toEqual({ exported: 9 });
  expect(filesBelow(folder).filter((file) => !/^[a-z]+\/\d+\.png$/.test(file))).toEqual(['labels.csv']);
  expect(readFileSync(join(folder, 'labels.csv'), 'utf8')).not.toMatch(/,"?[=+\-@]/);
  await expect(call('dataset.export', { folder })).rejects.toThrow(/not empty/);

  const other = await openService();
  await other.call('dataset.import', { folder });
  expect(await contentsOf(other.call)).toEqual(await contentsOf(call));
  expect(await call('dataset.import', { folder })).toMatchObject({ imported: 0, duplicates: 9 });

  rmSync(join(folder, 'labels.csv'));
  const third = await openService();
  await third.call('dataset.import', { folder });
  expect((await detailsOf(third.call)).filter(({ simulated }) => simulated)).toHaveLength(3);
});

test('export by split gives the split that the project shows', async () => {
  const [project, out] = [await projectFrom(classFolders(10)), scratchFolder()];
  await ganguelab(['export', '--project', project, '--out', out, '--by-split', '--seed', 5]);
  const { call } = await openService(project);
  await call('dataset.split', { seed: 5 });
  const tested = (await detailsOf(call, { part: 'test' })).map(
    ({ id, label }) => `test/${label}/${`${id}`.padStart(6, '0')}.png`,
  );
  expect(filesBelow(out).filter((file) => file.startsWith('test/'))).toEqual(tested);
  expect(tested).toHaveLength(6);
  expect(await refusal(['export', '--project', project, '--out', out, '--dataset', 7])).toMatch(/no dataset version 7/);
});

test.skipIf(!PYTHON)('exported features load in scikit-learn, and are those of the features command', async () => {
  const [folder, out] = [classFolders(10), scratchFolder()];
  const args = ['export', '--project', await projectFrom(folder), '--out', out, '--recipe', 'paper', '--as'];
  await Promise.all([ganguelab([...args, 'csv']), ganguelab([...args, 'libsvm'])]);
  const script = `import json, numpy; from sklearn.datasets import load_svmlight_file
x, y = load_svmlight_file('features.libsvm')
table = numpy.loadtxt('features.csv', delimiter=',', skiprows=1, usecols=range(5, 77))
print(json.dumps([x.toarray().tolist(), table.tolist(), y.tolist()]))`;
  const [libsvm, csv, signs] = JSON.parse(execFileSync(PYTHON!, ['-c', script], { cwd: out, encoding: 'utf8' }));
  const rows = Object.values((await ganguelab(['features', folder, '--recipe', 'paper'])).features);
  expect([libsvm, csv]).toEqual([rows, rows]);
  expect(signs).toEqual([...Array(10).fill(-1), ...Array(10).fill(1)]);
});
