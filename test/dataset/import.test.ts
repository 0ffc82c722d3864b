import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { REAL_DATA } from '../support/folders.ts';
import { classFolders, folderOf, newProjectPath, texture } from '../support/pictures.ts';
import { openProject } from '../support/station.ts';
import { detailsOf } from './support.ts';

const png = (seed, ...size) => encodePng(texture('coal', seed, ...size));

test('class folders are imported once, and bad files are named', async () => {
  const jpeg = new Transformer(png(9)).jpegSync();
  const folder = folderOf({
    'train/Coal/a.png': png(1),
    '煤/深/b.PNG': png(2),
    '煤/b copy.png': png(2),
    '煤矸石/c.jpg': png(3),
    '煤矸石/same-as-a.png': png(1),
    'gangue/cut.jpg': jpeg.subarray(0, jpeg.length / 2),
    'gangue/cut.png': png(4).subarray(0, 500),
    'gangue/text.png': 'hello',
    'gangue/Thumbs.db': 'x',
    'loose.png': png(5),
  });
  const args = ['import', folder, '--project', newProjectPath()];
  const first = await ganguelab(args);
  expect(first).toMatchObject({ imported: 3, duplicates: 1, classes: { coal: 2, gangue: 1 } });
  expect(Object.fromEntries(first.skipped.map(({ file, reason }) => [file, reason]))).toEqual({
    '煤矸石/same-as-a.png': expect.stringMatching(/another label/),
    'gangue/cut.jpg': expect.stringMatching(/incomplete/),
    'gangue/cut.png': expect.stringMatching(/damaged or incomplete/),
    'gangue/text.png': expect.stringMatching(/no BMP/),
    'loose.png': expect.stringMatching(/named for a class/),
  });
  expect(await ganguelab(args)).toMatchObject({ imported: 0, duplicates: 4 });
});

test('a crop keeps its pixels, and a larger picture gives its centre square with the scale noted', async () => {
  const call = await openProject();
  await call('dataset.import', { folder: folderOf({ 'coal/a.png': png(1), 'coal/b.png': png(2, 600, 400) }) });
  const [a, b] = await detailsOf(call);
  const stored = decodeImageSync(await call('dataset.picture', { kind: 'crop', id: a.id }));
  expect(Buffer.compare(stored.pixels, texture('coal', 1).pixels)).toBe(0);
  expect([a.scaleFactor, b.scaleFactor]).toEqual([1, 0.5]);
  expect((await call('dataset.summary')).trainable.scaleFactors).toEqual([0.5, 1]);
});

test.each([
  ['plain', 'file,label,lump\nx/a.png,coal,=A\nb.png,gangue,\n'],
  ['from Excel', '\uFEFFMy crops;;\r\n;;\r\nLump;File;Label\r\n=A;X\\A.PNG; Coal \r\n;;\r\n;"./b.png";矸石\r\n'],
])('labels.csv, %s', async (_, sheet) => {
  const call = await openProject();
  await call('dataset.import', { folder: folderOf({ 'labels.csv': sheet, 'x/a.png': png(1), 'b.png': png(2) }) });
  expect(await detailsOf(call)).toMatchObject([
    { file: 'b.png', label: 'gangue', lump: null },
    { file: 'x/a.png', label: 'coal', lump: '=A' },
  ]);
});

test('a sheet in GB18030 asks for its encoding, and is then read', async () => {
  const sheet = Buffer.concat([Buffer.from('file,label\na.png,'), Buffer.from('edb7caaf', 'hex')]);
  const args = ['import', folderOf({ 'labels.csv': sheet, 'a.png': png(1) }), '--project', newProjectPath()];
  expect(await refusal(args)).toMatch(/not utf-8.*--encoding/);
  expect((await ganguelab([...args, '--encoding', 'gb18030'])).classes.gangue).toBe(1);
});

test('煤 in GB18030, which passes for UTF-8, still leads to the encoding', async () => {
  const sheet = Buffer.concat([Buffer.from('file,label\na.png,'), Buffer.from('c3ba', 'hex')]);
  const [call, folder] = [await openProject(), folderOf({ 'labels.csv': sheet, 'a.png': png(1) })];
  await expect(call('dataset.import', { folder })).rejects.toThrow(/"ú".*--encoding.*gb18030/);
  expect((await call('dataset.previewImport', { folder, encoding: 'gb18030' })).labels.coal).toBe(1);
});

test('sheets of other kinds and names, with paths from another computer', async () => {
  const rows = [['样本清单'], [], ['文件名', '类别', '料块'], ['D:\\数据\\x\\a.png', '煤', 7], [], ['b.png', 1, 8]];
  const sheets = {
    '标签.xlsx': await writeXlsx(rows).toBuffer(),
    'Labels.tsv': rows.map((row) => row.join('\t')).join('\r\n'),
  };
  const pictures = { 'x/a.png': png(1), 'y/b.png': png(2), 'results.csv': 'file,label\nx/a.png,gangue' };
  const call = await openProject();
  for (const [name, sheet] of Object.entries(sheets)) {
    const folder = folderOf({ ...pictures, [name]: sheet });
    expect(await call('dataset.previewImport', { folder })).toMatchObject({
      questions: [{ name: '1', pictures: 1 }],
      problem: { details: { reason: { details: { line: 6 } } } },
    });
    expect((await call('dataset.previewImport', { folder, meanings: [['1', 'gangue']] })).examples).toEqual([
      { file: 'x/a.png', label: 'coal', lump: '7' },
      { file: 'y/b.png', label: 'gangue', lump: '8' },
    ]);
  }
  const folder = folderOf({ ...pictures, ...sheets });
  await expect(call('dataset.import', { folder })).rejects.toThrow(/several label sheets/);
  expect(await call('dataset.import', { folder, sheet: 'results.csv' })).toMatchObject({ classes: { gangue: 1 } });
});

test('folders named 0 and 1 are imported as the user says, through links but not round in circles', async () => {
  const folder = folderOf({ 'train/0/a.png': png(1), 'test/1/b.png': png(2), 'test/1/tiny.png': png(3, 1, 1) });
  symlinkSync(folderOf({ 'c.png': png(4) }), join(folder, 'train/1'), 'junction');
  symlinkSync(folder, join(folder, 'train/0/up'), 'junction');
  const args = ['import', folder, '--project', newProjectPath(), '--class', '0=coal', '--class', '1=矸石'];
  const { questions } = await ganguelab([...args, '--preview']);
  expect([questions.map(({ name }) => name), existsSync(args[3])]).toEqual([['1', '0'], false]);
  expect(await ganguelab(args)).toMatchObject({
    classes: { coal: 1, gangue: 2 },
    skipped: [{ file: 'test/1/tiny.png', reason: expect.stringMatching(/1 x 1 pixels/) }],
  });
});

test('a picture stored without a label takes one from a later import, and never loses one', async () => {
  const call = await openProject();
  const [unlabelled, coal] = ['unlabelled', 'coal'].map((name) => folderOf({ [`${name}/a.png`]: png(1) }));
  await call('dataset.import', { folder: join(unlabelled, 'unlabelled') });
  expect(await call('dataset.import', { folder: coal })).toMatchObject({ imported: 0, labelled: 1 });
  await call('dataset.import', { folder: unlabelled });
  expect(await detailsOf(call)).toMatchObject([{ label: 'coal' }]);
});

test('a cancelled import keeps what it stored, and importing again adds the rest', async () => {
  const [call, folder] = [await openProject(), classFolders(200)];
  const importing = call('dataset.import', { folder });
  while ((await call('dataset.summary')).labels.coal === 0) await new Promise(setImmediate);
  await call('jobs.cancel', { kind: 'import' });
  await expect(importing).rejects.toThrow(/Cancelled/);
  const { imported, duplicates } = await call('dataset.import', { folder });
  expect([imported + duplicates, duplicates >= 24]).toEqual([400, true]);
});

test('memory does not grow with the number of pictures decoded', async () => {
  const picture = encodePng(texture('gangue', 1, 1000, 1000));
  const folder = folderOf(Object.fromEntries(Array.from({ length: 150 }, (_, at) => [`coal/${at}.png`, picture])));
  const [call, before] = [await openProject(), process.memoryUsage.rss()];
  await call('dataset.import', { folder });
  // Each takes 4 MB at every step of decoding and resizing.
  expect(process.memoryUsage.rss() - before).toBeLessThan(700e6);
});

test.each([
  [{ '0/a.png': png(1), '1/b.png': png(2) }, /only: 0, 1.*never guessed/],
  [{ 'coal/a.png': '' }, /coal\/a.png: The file is empty/],
  [{ 'notes.txt': '' }, /no pictures/],
  [{ 'labels.csv': 'file,label\na.png,1', 'a.png': png(1) }, /line 2: "1" is no label/],
  [{ 'labels.csv': 'a.png,coal', 'a.png': png(1) }, /columns file and label/],
  [{ 'labels.csv': 'file,label\na.png,coal\na.png,gangue', 'a.png': png(1) }, /line 3: a.png is listed before/],
])('a folder with nothing to import is refused, and leaves no project (%#)', async (files, message) => {
  const project = newProjectPath();
  expect(await refusal(['import', folderOf(files), '--project', project])).toMatch(message);
  expect(existsSync(project)).toBe(false);
});

test('relabelling changes the counts, outdates the split, and survives importing again', async () => {
  const [call, folder] = [await openProject(), classFolders(10)];
  await call('dataset.import', { folder });
  await call('dataset.split', { seed: 4 });
  const parts = { train: { coal: 7, gangue: 7 }, test: { coal: 3, gangue: 3 } };
  expect((await call('dataset.summary')).split).toMatchObject({ parts, stale: false });
  await call('dataset.relabel', { ids: [1, 2], label: 'mixed' });
  expect(await call('dataset.import', { folder })).toMatchObject({ duplicates: 20, skipped: [] });
  expect(await call('dataset.summary')).toMatchObject({ labels: { coal: 8, mixed: 2 }, split: { stale: true } });
});

test.skipIf(!REAL_DATA)('a folder as people keep one gives what it should', async () => {
  const expected = JSON.parse(readFileSync(join(REAL_DATA!, 'messy-import/expected.json'), 'utf8'));
  const call = await openProject();
  const result = await call('dataset.import', { folder: join(REAL_DATA!, 'messy-import/images') });
  expect(result).toMatchObject({ imported: 12, duplicates: 1, classes: { coal: 6, gangue: 6 } });
  expect(result.skipped.map(({ problem }) => problem.code)).toEqual(['imageIncomplete', 'imageEmpty']);
  for (const { id, file, label } of await detailsOf(call)) {
    const { picture, lossless, ...wanted } = expected[file.replace(' - 副本', '')];
    const [ours, theirs] = [
      await call('dataset.picture', { kind: 'crop', id }),
      readFileSync(join(REAL_DATA!, picture)),
    ].map((bytes) => decodeImageSync(bytes).pixels);
    expect(label).toBe(wanted.label);
    const meanGap = ours.reduce((sum, value, at) => sum + Math.abs(value - theirs[at]), 0) / ours.length;
    expect(meanGap).toBeLessThanOrEqual(lossless ? 0 : 1);
  }
});
