import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { measureCrop } from '#core/dataset/measure.ts';
import { findAlike } from '#core/dataset/near-duplicates.ts';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync, encodePng, toCrop } from '#formats/image.ts';
import { storeCaptured } from '#station/dataset/captured.ts';
import { picturesBelow } from '#station/dataset/picture-files.ts';
import { selectCrops, splitMembers } from '#station/dataset/split.ts';
import { splitSchema } from '#shared/dataset.ts';
import { REAL_DATA } from '../support/folders.ts';
import { classFolders, texture } from '../support/pictures.ts';
import { capturedCrop, drawn, idsOf, openService, turned } from './support.ts';

function pairsAmong(crops) {
  const signed = crops.map((crop, at) => ({ at, ...measureCrop(crop) })).filter(({ signature }) => signature);
  const pairs = findAlike(Buffer.concat(signed.map(({ signature }) => signature)), 0);
  return pairs.map((pair) => pair.map((place) => signed[place].at)).sort(([a], [b]) => a - b);
}

const asSmallJpeg = (crop) =>
  toCrop(decodeImageSync(new Transformer(encodePng(crop)).resize(120, 120).jpegSync(60))).crop;

test('a copy is found however it is turned, lit and saved', () => {
  const originals = Array.from({ length: 16 }, (_, seed) => texture(seed < 8 ? 'coal' : 'gangue', seed));
  const copies = originals.map((crop, at) => asSmallJpeg(turned(crop, at % 8, 1.2)));
  expect(pairsAmong([...originals, ...copies])).toEqual(originals.map((_, at) => [at, 16 + at]));
});

test.each([
  ['flat', () => 40],
  ['unevenly lit', (x, y) => 200 * Math.exp(-((x - 90) ** 2 + (y - 120) ** 2) / 30_000)],
  ['striped', (x) => (x % 40 < 17 ? 60 : 120)],
  ['dusty', (x, y) => (Math.hypot((x % 90) - 50, (y % 110) - 60) < 9 ? 20 : 100)],
  ['half black', (x, y) => (x + y < 200 ? -99 : 100)],
])('plain crops are not alike for being %s', (_, valueAt) => {
  const random = seededRandom(3);
  const crops = [4, 16, 40].flatMap((noise) =>
    Array.from({ length: 8 }, () => drawn((x, y) => valueAt(x, y) + noise * random())),
  );
  expect(pairsAmong(crops)).toEqual([]);
});

test.skipIf(!REAL_DATA)('real surfaces match their own copies and nothing else', () => {
  const folder = join(REAL_DATA!, 'coal-gangue-300');
  const originals = picturesBelow(folder).map((file) => decodeImageSync(readFileSync(join(folder, file))));
  const copies = originals.map((crop, at) => asSmallJpeg(turned(crop, at % 8, 0.85)));
  const pairs = pairsAmong([...originals, ...copies]);
  expect(pairs.filter(([a, b]) => b !== a + 300)).toEqual([]);
  expect(pairs.length).toBeGreaterThanOrEqual(295);
});

test('near-duplicates share a side and a fold unasked, and a version keeps that after edits', async () => {
  const { call, context } = await openService();
  await call('dataset.import', { folder: classFolders(12) });
  for (let seed = 0; seed < 6; seed++) {
    const copy = { ...capturedCrop(seed, 'coal'), crop: turned(texture('coal', seed), seed + 1) };
    storeCaptured(context.project, { key: '', notes: '' }, copy);
  }
  const sidesOf = (settings) => {
    const split = splitSchema.parse(settings);
    const { members } = selectCrops(context.project, split);
    const { train, folds } = splitMembers(members, split);
    return members.map((_, place) => folds[train.indexOf(place)] ?? 'test');
  };
  const before = Array.from({ length: 20 }, (_, seed) => sidesOf({ seed }));
  const partedIn = (sides) => [0, 1, 2, 3, 4, 5].filter((seed) => sides[[0, 1, 4, 5, 6, 7][seed]] !== sides[24 + seed]);
  expect(before.flatMap(partedIn)).toEqual([]);

  const version = await call('dataset.freeze');
  const alike = await idsOf(call, { concern: 'alike', order: 'alike' });
  expect(alike).toEqual([1, 25, 2, 26, 5, 27, 6, 28, 7, 29, 8, 30]);
  await call('dataset.edit', { ids: alike.slice(0, 4), kind: 'mergeAlike' });
  expect([await idsOf(call, { lump: 'lump 0' }), await idsOf(call, { lump: 'lump 1' })]).toEqual([
    [1, 25],
    [2, 26],
  ]);
  await call('dataset.edit', { ids: alike.slice(4), kind: 'notAlike' });
  expect(await idsOf(call, { concern: 'alike' })).toEqual([]);
  expect(before.flatMap((_, seed) => partedIn(sidesOf({ seed })))).not.toEqual([]);
  await call('dataset.relabel', { ids: [3], label: 'gangue' });
  await call('dataset.edit', { ids: [4], kind: 'bin' });
  expect(before.map((_, seed) => sidesOf({ seed, version }))).toEqual(before);
});
