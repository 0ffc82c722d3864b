import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ganguelab, refusal, startCommand } from '../support/cli.ts';
import { classFolders, newProjectPath, projectFrom } from '../support/pictures.ts';
import { openProject } from '../support/station.ts';
import { noisyProject } from './noisy-project.ts';

const PATIENCE = { timeout: 60_000, interval: 20 };

test('a comparison that is killed goes on from its stored runs, on its frozen crops, to the same result', async () => {
  const [project, untouched] = [await projectFrom(classFolders(15)), newProjectPath()];
  copyFileSync(project, untouched);
  const args = ['--recipe', 'hog', '--methods', 'gwo', '--runs', 120];
  const call = await openProject(project);
  const { child, exited } = startCommand(['compare', '--project', project, ...args], { GANGUELAB_THREADS: '1' });
  await expect.poll(async () => (await call('comparisons.list'))[0]?.doneShare, PATIENCE).toBeGreaterThan(0);
  child.kill('SIGKILL');
  await exited;
  expect(await call('comparisons.list')).toMatchObject([{ id: 1, state: 'stopped' }]);
  expect(await refusal(['report', '--project', project, '--id', 1, '--out', `${project}.csv`])).toMatch(/not finished/);

  await call('dataset.relabel', { ids: [1, 2, 3], label: 'gangue' });
  await ganguelab(['comparisons', '--project', project, '--resume']);
  await ganguelab(['compare', '--project', untouched, ...args]);
  const withoutTimes = ({ runs, statistics }) => JSON.stringify({ runs, statistics }).replace(/"seconds":[^,}]+/g, '');
  const whole = await (await openProject(untouched))('comparisons.get', { id: 1 });
  expect(withoutTimes(await call('comparisons.get', { id: 1 }))).toBe(withoutTimes(whole));
  expect(await refusal(['comparisons', '--project', project, '--resume'])).toMatch(/No comparison is waiting/);
});

test('comparisons take turns; cancelling stops them all, and discarding one starts the next', async () => {
  const call = await openProject(await projectFrom(classFolders(15)));
  const states = async () => (await call('comparisons.list')).map(({ state }) => state).reverse();
  const ask = () =>
    [{ runs: 500 }, { runs: 2, methods: ['svm'] }].map((asked) => call('comparisons.run', asked).catch(String));

  const cancelled = ask();
  await expect.poll(states, PATIENCE).toEqual(['running', 'waiting']);
  await expect.poll(async () => (await call('jobs.list'))[0]?.curves, PATIENCE).toHaveProperty('ga');
  await call('jobs.cancel', { kind: 'compare' });
  for (const outcome of cancelled) expect(await outcome).toMatch('Cancelled');
  expect(await states()).toEqual(['stopped', 'stopped']);

  const [long, short] = ask();
  await expect.poll(states, PATIENCE).toEqual(['running', 'waiting']);
  await call('comparisons.delete', { id: 1 });
  expect(await long).toMatch('Cancelled');
  expect(await short).toMatchObject({ id: 2 });
  expect(await states()).toEqual(['finished']);
});

test('a comparison that can never finish is not left waiting to be resumed', async () => {
  const call = await openProject(await projectFrom(classFolders(15)));
  // Block normalisation leaves two bins of one cell the same for every crop.
  const recipe = { hog: { bins: 2, cellPx: 200, blockCells: 1 }, lbp: null };
  await expect(call('comparisons.run', { recipe, runs: 2 })).rejects.toThrow('same features');
  expect(await call('comparisons.list')).toEqual([]);
});

test('other work goes on while a comparison holds every thread', async () => {
  const call = await openProject(await noisyProject());
  const tuning = { ga: { population: 1000, iterations: 2000, mutation: 0.2 } };
  const comparing = call('comparisons.run', { methods: ['ga'], runs: 500, tuning }).catch(String);
  await expect.poll(async () => (await call('jobs.list'))[0]?.curves, PATIENCE).toHaveProperty('ga');
  expect(await call('models.train')).toMatchObject({ id: 1 });
  expect(await call('comparisons.list')).toMatchObject([{ state: 'running', doneShare: 0 }]);
  await call('jobs.cancel', { kind: 'compare' });
  expect(await comparing).toMatch('Cancelled');
});
