import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { encodePng } from '#formats/image.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';

async function train(folder, ...args) {
  const [project, model] = [await projectFrom(folder), join(scratchFolder(), 'new', '模型.gmodel')];
  const answer = await ganguelab(['train', '--project', project, '--out', model, ...args]);
  return { project, model, answer };
}

test('a model file alone gives the answers that training measured', async () => {
  const folder = classFolders(20);
  const { project, model, answer } = await train(folder, '--recipe', 'hog', '--method', 'svm');
  rmSync(project);
  const { results } = await ganguelab(['classify', '--model', model, folder]);
  const right = results.filter(({ file, label }) => label === basename(dirname(file)));
  expect(right).toHaveLength(Math.round(28 * answer.trainAccuracy + 12 * answer.testAccuracy));
  for (const { label, score } of results) expect(score > 0).toBe(label === 'gangue');
});

test('it classifies pictures that it has never seen, and names a broken one', async () => {
  const { model, project } = await train(classFolders(20));
  const folder = folderOf({
    'a.png': encodePng(texture('coal', 900)),
    'b.png': encodePng(texture('gangue', 901, 300, 200)),
    'c.png': '',
  });
  expect(await ganguelab(['classify', '--model', model, folder])).toMatchObject({
    results: [{ label: 'coal' }, { label: 'gangue' }],
    skipped: [{ file: join(folder, 'c.png'), reason: 'The file is empty.' }],
  });
  expect(await refusal(['classify', '--model', model, join(folder, 'c.png')])).toMatch(/c.png: The file is empty/);
  expect(await refusal(['train', '--project', project, '--out', project])).toMatch(/is a project/);
});

test('a damaged, altered or newer model is refused, and a reformatted one is not', async () => {
  const folder = classFolders(8);
  const { model } = await train(folder, '--method', 'svm');
  const text = readFileSync(model, 'utf8');
  const classify = (content, run = refusal) => (
    writeFileSync(model, content),
    run(['classify', '--model', model, folder])
  );
  expect(await classify(text.slice(0, -200))).toMatch(/not a GangueLab model, or it is cut short/);
  expect(await classify(text.replace(/"bias":-?\d/, '"bias":7'))).toMatch(/checksum/);
  expect(await classify(JSON.stringify({ ...JSON.parse(text), version: 99 }))).toMatch(/newer/);

  const file = JSON.parse(text);
  expect((await classify(`\uFEFF${JSON.stringify(file, null, 2)}`, ganguelab)).results).toHaveLength(16);

  const resealed = (alter) => {
    const { model: altered, ...envelope } = JSON.parse(text);
    alter(altered);
    return classify(JSON.stringify({ ...envelope, sha256: hash('sha256', JSON.stringify(altered)), model: altered }));
  };
  expect(await resealed(({ pipeline }) => pipeline.svm.weights.pop())).toMatch(/parts do not fit/);
  expect(await resealed(({ cropRule }) => (cropRule.sidePx = 100))).toMatch(/parts do not fit/);
  for (const alter of [
    ({ pipeline }) => (pipeline.threshold += 0.001),
    ({ pipeline }) => (pipeline.svm.gamma *= 1.01),
    ({ pipeline }) => (pipeline.scaler.minimums[3] += 0.01),
    ({ reference }) => (reference.limit *= 2),
  ]) {
    expect(await resealed(alter)).toMatch(/does not give here the scores/);
  }
});
