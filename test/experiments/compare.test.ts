import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { encodePng } from '#formats/image.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';
import { openProject } from '../support/station.ts';

test('a comparison is the same on any number of threads, and its CSV holds every run', async () => {
  const project = await projectFrom(classFolders(25));
  const csvOn = async (threads) => {
    const out = join(scratchFolder(), 'runs.csv');
    const args = ['compare', '--project', project, '--recipe', 'hog', '--runs', 3, '--seed', 7];
    const { methods } = await ganguelab(args, { GANGUELAB_THREADS: threads });
    await ganguelab(['report', '--project', project, '--out', out]);
    return { methods, rows: parse(readFileSync(out), { columns: true, cast: true }) };
  };
  const [one, three] = [await csvOn('1'), await csvOn('3')];
  expect(three.rows).toEqual(one.rows);
  expect(Object.values(one.methods).map(({ evaluations }) => evaluations)).toEqual([0, 60_000, 12_000, 12_000]);
  const wolves = one.rows.filter(({ method }) => method === 'GWO-SVM');
  expect(wolves.map(({ seed }) => seed)).toEqual([7, 8, 9]);
  expect(wolves.reduce((sum, row) => sum + row.testAccuracy, 0) / 3).toBeCloseTo(one.methods.gwo.testAccuracy.mean, 12);
  for (const row of one.rows) expect(row.gamma * 2 * row.g ** 2).toBeCloseTo(1, 12);
});

test('bad input is refused with its cause, and changes nothing', async () => {
  const project = await projectFrom(classFolders(8));
  const before = readFileSync(project);
  const compare = (...args) => refusal(['compare', '--project', project, ...args]);
  expect(await compare('--runs', 0)).toMatch(/runs must be at least 1, not 0/);
  expect(await compare('--runs', 2.5)).toMatch(/runs must be a whole number/);
  expect(await compare('--seed', 'x')).toMatch(/--seed.*must be a number/);
  expect(await compare('--methods', 'svm,ant')).toMatch(/one of svm, .*not "ant"/);
  expect(await compare('--set', 'recipe.medianPx=4')).toMatch(/recipe.medianPx must be one of .*3, 5, 7, not 4/);
  expect(await compare('--set', 'tuning.ga.size=4')).toMatch(/no setting called tuning.ga.size/);
  expect(await compare('--set', 'tuning.minLog2C=12')).toMatch(/minLog2C must be below/);
  expect(await compare('--recipes', 'paper,sift')).toMatch(/one of default, .*not "sift"/);
  expect(await compare('--gangue-share', 20)).toMatch(/gangueShare must be at most 0.99/);
  expect(await compare('--source', 'simulated')).toMatch(/no coal or gangue crops/);
  expect(await refusal(['report', '--project', project, '--out', `${project}.html`])).toMatch(/no such comparison/);
  expect(readFileSync(project).equals(before)).toBe(true);
  expect(await refusal(['compare', '--project', await projectFrom(classFolders(9, 0))])).toMatch(/Only one class/);
  expect(await refusal(['compare', '--project', await projectFrom(classFolders(9, 3))])).toMatch(/Too few crops/);
});

test('a stored comparison is repeatable after relabelling', async () => {
  const call = await openProject(await projectFrom(classFolders(15)));
  const first = await call('comparisons.run', { runs: 2, methods: ['pso'] });
  expect(await call('comparisons.get', { id: first.id })).toEqual(first);
  await call('dataset.relabel', { ids: [1, 2, 3], label: 'gangue' });
  const again = await call('comparisons.run', { ...first.settings, split: { version: first.version } });
  const outcomes = ({ runs }) => runs.map(({ methods: { pso } }) => [pso.c, pso.gamma, pso.confusion]);
  expect(outcomes(again)).toEqual(outcomes(first));
});

test('recipes are compared on the same splits, and a real difference is named', async () => {
  // The classes differ in brightness alone, which HOG throws away.
  const pictures = Array.from({ length: 60 }, (_, seed) => {
    const picture = texture('coal', seed);
    const pixels = picture.pixels.map((level) => level * (1 + (seed % 2)));
    return [`${seed % 2 ? 'gangue' : 'coal'}/${seed}.png`, encodePng({ ...picture, pixels })];
  });
  const project = await projectFrom(folderOf(Object.fromEntries(pictures)));
  const compare = (...args) =>
    ganguelab(['compare', '--project', project, '--methods', 'svm,grid', '--runs', 10, ...args]);
  const { recipes, pairs, verdict } = await compare('--recipes', 'hog,default', '--set', 'recipe.hog.bins=6');
  expect(Object.keys(recipes)).toEqual(['custom', 'default']);
  expect(recipes.default.grid.confusion).toEqual((await compare()).methods.grid.confusion);
  expect(pairs).toHaveLength(4);
  expect(pairs.map(({ isReal }) => isReal)).toEqual(pairs.map(({ ahead, behind }) => ahead.recipe !== behind.recipe));
  expect(verdict[1]).toMatch(/^Default.* is more accurate than Custom/);
});
