import { encodePng } from '#formats/image.ts';
import { storeCaptured, storeSetAside } from '#station/dataset/captured.ts';
import { featuresOfCrops } from '#station/dataset/features.ts';
import { namedRecipe } from '#shared/recipe.ts';
import { expect, test, vi } from 'vitest';
import { classFolders, folderOf, texture } from '../support/pictures.ts';
import { capturedCrop, detailsOf, drawn, idsOf, openService, png } from './support.ts';

const BATCH = { key: 'tray', notes: '' };
const labelsOf = async (call) => (await detailsOf(call)).map(({ label }) => label);

test('undo and redo reach back across a restart, and history keeps every step', async () => {
  const { call, path } = await openService();
  await call('dataset.import', { folder: classFolders(2) });
  await call('dataset.relabel', { ids: [1, 3], label: 'mixed' });
  await call('dataset.edit', { ids: [2], kind: 'bin' });
  await call('dataset.undo');
  await call('project.close');
  await call('project.open', { path });
  expect(await call('dataset.summary')).toMatchObject({ undo: { kind: 'relabel', crops: 2 }, redo: { kind: 'bin' } });
  await call('dataset.undo');
  expect(await labelsOf(call)).toEqual(['coal', 'coal', 'gangue', 'gangue']);
  // An edit that changes nothing must not cost the redo steps.
  expect(await call('dataset.relabel', { ids: [1], label: 'coal' })).toBe(0);
  await call('dataset.redo');
  await call('dataset.redo');
  expect(await labelsOf(call)).toEqual(['mixed', 'mixed', 'gangue']);
  expect(await idsOf(call, { binned: true })).toEqual([2]);
  const { history } = await call('dataset.details', { id: 3 });
  expect(history.map(({ origin, label }) => `${origin} ${label}`).join()).toBe(
    'import gangue,person mixed,undo gangue,redo mixed',
  );
  await call('dataset.undo');
  await call('dataset.relabel', { ids: [4], label: 'foreign' });
  expect((await call('dataset.summary')).redo).toBeUndefined();
  expect((await call('dataset.verify')).problems).toEqual([]);
});

test('merging takes whole lumps, and separating only the crops chosen', async () => {
  const { call } = await openService();
  const sheet = 'file,label,lump\n1.png,coal,A\n2.png,coal,A\n3.png,coal,B\n4.png,coal,B\n5.png,coal,\n';
  const pictures = Object.fromEntries([1, 2, 3, 4, 5].map((seed) => [`${seed}.png`, png(seed)]));
  await call('dataset.import', { folder: folderOf({ 'labels.csv': sheet, ...pictures }) });
  await call('dataset.edit', { ids: [1, 3, 5], kind: 'merge' });
  expect(await idsOf(call, { lump: 'A' })).toEqual([1, 2, 3, 4, 5]);
  await call('dataset.edit', { ids: [2, 4], kind: 'separate' });
  expect(await idsOf(call, { lump: 'A' })).toEqual([1, 3, 5]);
  expect((await call('dataset.summary')).trainable.lumps).toBe(2);
  await call('dataset.undo');
  await call('dataset.undo');
  expect((await detailsOf(call)).map(({ lump }) => lump)).toEqual(['A', 'A', 'B', 'B', null]);
});

test('counts kept up crop by crop equal counts made afresh, whichever program changed the project', async () => {
  const ours = await openService();
  const theirs = await openService(ours.path);
  for (let seed = 0; seed < 12; seed++) {
    const profile = { id: `p${seed % 2}`, name: `Profile ${seed % 2}`, hasLeft: false };
    const crop = { ...capturedCrop(seed, seed % 2 ? 'coal' : 'gangue', { profile }), lump: `lump ${seed >> 2}` };
    storeCaptured([ours, theirs][seed % 2].context.project, BATCH, crop);
    if (seed === 5) await theirs.call('dataset.edit', { ids: [1], kind: 'bin' });
    await ours.call('dataset.summary');
  }
  const summary = await ours.call('dataset.summary');
  expect(summary).toEqual(await (await openService(ours.path)).call('dataset.summary'));
  expect(summary.trainable).toMatchObject({ coal: 6, gangue: 5, lumps: 3, profiles: [{ crops: 6 }, { crops: 5 }] });

  const { byProfile, byDay } = await ours.call('dataset.health');
  expect([byProfile.guessAccuracy, byDay.guessAccuracy]).toEqual([1, 0.5]);
  const { days, batches } = await ours.call('dataset.filterChoices');
  expect(await idsOf(ours.call, { profileId: 'p0', fromDay: days.at(-1) })).toEqual([3, 5, 7, 9, 11]);
  expect(await idsOf(ours.call, { batchId: batches[0].id, order: 'newest' })).toEqual([12, 10, 8, 6, 4, 2]);
  expect(await idsOf(ours.call, { toDay: '2001-01-01' })).toEqual([]);
});

test('only the latest set-aside pictures are kept', async () => {
  const { project } = (await openService()).context;
  project.transaction(() => {
    for (let count = 0; count < 503; count++) storeSetAside(project, BATCH, 'touching', texture('coal', 1, 16, 16));
  });
  expect(
    project.crops
      .latestSetAside(1000)
      .map(({ id }) => id)
      .at(-1),
  ).toBe(4);
});

test('health names blurred and clipped crops, and one picture under two labels', async () => {
  const { call } = await openService();
  await call('dataset.import', { folder: classFolders(8, 0) });
  const { pixels } = texture('coal', 30);
  const smeared = drawn((x, y) => {
    const row = Array.from({ length: 15 }, (_, step) => pixels[3 * (200 * y + Math.min(199, x + step))]);
    return row.reduce((sum, value, at) => sum + value * (8 - Math.abs(at - 7)), 0) / 64;
  });
  const glaring = drawn((x, y) => (x < 20 ? 255 : pixels[3 * (200 * (199 - y) + ((x + 77) % 200))]));
  const files = { 'coal/a.png': encodePng(smeared), 'coal/b.png': encodePng(glaring), 'gangue/c.png': png(0) };
  await call('dataset.import', { folder: folderOf(files) });
  expect((await call('dataset.health')).concerns).toMatchObject({ blurred: 1, clipped: 1, conflict: 1 });
  const found = await Promise.all(['blurred', 'clipped', 'conflict'].map((concern) => idsOf(call, { concern })));
  expect(found).toEqual([[9], [10], [1]]);
  await call('dataset.relabel', { ids: [1], label: 'coal' });
  expect(await idsOf(call, { concern: 'conflict' })).toEqual([]);
});

test('a model finds a wrong label and suggests missing ones, which are not used until accepted', async () => {
  const { call } = await openService();
  await call('dataset.import', { folder: classFolders(20) });
  const more = { 'gangue/wrong.png': png(50), 'unlabelled/a.png': png(51), 'unlabelled/b.png': png(52, 'gangue') };
  await call('dataset.import', { folder: folderOf(more) });
  // A label given in the grid can be as wrong as an imported one.
  await call('dataset.relabel', { ids: [41], label: 'gangue' });
  expect(await call('dataset.suggest')).toMatchObject({ fitted: 41, suggested: { coal: 1, gangue: 1 } });
  expect((await idsOf(call, { concern: 'doubted', order: 'disagreement' }))[0]).toBe(41);
  await call('dataset.relabel', { ids: [41], label: 'gangue' });
  expect(await idsOf(call, { concern: 'doubted' })).not.toContain(41);
  const suggested = await detailsOf(call, { concern: 'suggested', order: 'certainty' });
  expect(Math.abs(suggested[0].score)).toBeLessThanOrEqual(Math.abs(suggested[1].score));

  await call('dataset.freeze');
  expect(await call('dataset.edit', { ids: [41, 43], kind: 'accept' })).toBe(1);
  await call('dataset.freeze');
  expect((await call('dataset.versions')).map(({ data }) => [data.coal, data.gangue])).toEqual([
    [20, 22],
    [20, 21],
  ]);
  expect((await call('dataset.details', { id: 43 })).history.at(-1)).toMatchObject({ origin: 'accepted' });
  await call('dataset.undo');
  expect(await call('dataset.details', { id: 43 })).toMatchObject({ label: 'unlabelled', suggestion: 'gangue' });
  expect(await call('dataset.scatter')).toHaveLength(43);
});

test('features are computed once for each crop and recipe, and never taken from other code', async () => {
  const { call, context } = await openService();
  await call('dataset.import', { folder: classFolders(3) });
  const { project, pool } = context;
  const execution = { project, pool, control: { signal: new AbortController().signal, report: () => undefined } };
  const read = vi.spyOn(project.crops, 'picture');
  const rowsOf = async (ids, name) => {
    read.mockClear();
    const crops = ids.map((id) => ({ id }));
    const rows = await featuresOfCrops(execution, crops, namedRecipe(name), () => undefined);
    return { rows: rows.map((row) => [...row]), computed: read.mock.calls.length };
  };
  const first = await rowsOf([1, 2, 3], 'paper');
  const again = await rowsOf([3, 4, 1], 'paper');
  expect([again.rows[0], again.rows[2], again.computed]).toEqual([first.rows[2], first.rows[0], 1]);
  expect((await rowsOf([1, 2, 3], 'median3')).computed).toBe(3);
  project.run(`UPDATE feature_sets SET key = 'an earlier release ' || id`);
  expect(await rowsOf([1, 2, 3], 'paper')).toEqual(first);
});
