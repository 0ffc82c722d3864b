import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { seededRandom } from '#core/random.ts';
import { linkAlike } from '#station/dataset/alike.ts';
import { storeCaptured } from '#station/dataset/captured.ts';
import { CONCERNS, CROP_ORDERS } from '#shared/dataset-views.ts';
import { capturedCrop, idsOf, openService } from '../test/dataset/support.ts';
import { NO_BROWSER, openPage, shown, visit } from '../test/support/browser.ts';
import { ganguelab, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { connectPage } from '../test/support/page-link.ts';
import { newProjectPath } from '../test/support/pictures.ts';
import { stationMb, timed, timedWithPeak } from './measure.ts';

const WIDE_PX = 2048;
const SIZES = [10_000, 100_000];
const random = seededRandom(7);
const projects = new Map<number, string>();

/** Rough at every scale, as rock is. */
function wideSurface(channels: number) {
  const octaves = [1, 2, 4, 8, 16].map((px) => ({
    px,
    values: Uint8Array.from({ length: 1 << 22 }, () => 36 * random()),
  }));
  return new Uint8Array(WIDE_PX ** 2 * channels).map((_, at) => {
    const [x, y] = [((at / channels) | 0) % WIDE_PX, (at / channels / WIDE_PX) | 0];
    let sum = 20 + 3 * (at % channels);
    for (const { px, values } of octaves) sum += values[((y / px) | 0) * WIDE_PX + ((x / px) | 0)];
    return sum;
  });
}

/** Four strips from anywhere in the surface. Level 0 leaves it uncompressed, so that 100,000 are quickly made. */
function pngFrom(surface: Uint8Array, channels: number, level: number) {
  const rowBytes = 200 * channels;
  const rows = Buffer.alloc(200 * (rowBytes + 1));
  for (let y = 0, from = 0; y < 200; y++, from += WIDE_PX * channels) {
    if (y % 50 === 0) from = channels * (WIDE_PX * ((1990 * random()) | 0) + ((1840 * random()) | 0));
    rows.set(surface.subarray(from, from + rowBytes), y * (rowBytes + 1) + 1);
  }
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type, data) => [word(data.length), Buffer.from(type), data, word(crc32(data, crc32(type)))];
  const header = Buffer.concat([word(200), word(200), Buffer.of(8, channels - 1, 0, 0, 0)]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows, { level })), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks.flat()]);
}

async function folderWith(count: number, extension: string, picture: () => Uint8Array) {
  const folder = scratchFolder();
  const rows = [];
  for (let at = 0; at < count; at++) {
    const [inner, label] = [`${Math.floor(at / 1000)}`, at & 4 ? 'coal' : 'gangue'];
    if (at % 1000 === 0) mkdirSync(join(folder, inner));
    writeFileSync(join(folder, inner, `${at}.${extension}`), picture());
    // Lets the encoder's memory be freed.
    if (at % 100 === 0) await new Promise(setImmediate);
    rows.push(`${inner}/${at}.${extension},${label},lump ${at >> 2}`);
  }
  writeFileSync(join(folder, 'labels.csv'), ['file,label,lump', ...rows].join('\n'));
  return folder;
}

test('importing 3,000 colour files of each kind', async () => {
  const surface = wideSurface(3);
  const kinds = {
    png: () => pngFrom(surface, 3, 1),
    bmp: () => new Transformer(pngFrom(surface, 3, 0)).bmpSync(),
    jpg: () => new Transformer(pngFrom(surface, 3, 0)).jpegSync(),
  };
  for (const [kind, picture] of Object.entries(kinds)) {
    const [folder, { call, path }] = [await folderWith(3000, kind, picture), await openService()];
    expect((await timed(`import ${kind}`, () => call('dataset.import', { folder }))).imported).toBe(3000);
    await call('project.close');
    for (const made of [folder, path]) rmSync(made, { recursive: true });
  }
});

test.each(SIZES)('commands on %i grey crops', async (count) => {
  const surface = wideSurface(1);
  const [folder, project] = [await folderWith(count, 'png', () => pngFrom(surface, 1, 0)), newProjectPath()];
  const run = (...args) => timed(args[0], () => ganguelab([...args, '--project', project]));
  expect((await timedWithPeak(['import', folder, '--project', project])).imported).toBe(count);
  rmSync(folder, { recursive: true });
  await run('export', '--out', folder);
  rmSync(folder, { recursive: true });
  expect((await run('verify')).problems).toEqual([]);
  rmSync((await run('backup')).path);
  console.log(`${(statSync(project).size / 1e6).toFixed(0)} MB`);
  projects.set(count, project);
});

test.skipIf(process.platform !== 'linux')("the station's memory while importing 100,000", async () => {
  const surface = wideSurface(1);
  const folder = await folderWith(100_000, 'png', () => pngFrom(surface, 1, 0));
  const project = newProjectPath();
  const { url, child } = await startServer(['--project', project]);
  expect((await (await connectPage(url)).call('dataset.import', { folder })).imported).toBe(100_000);
  console.log(`station: a peak of ${stationMb(child.pid, 'VmHWM')} MB`);
  for (const made of [folder, project]) rmSync(made, { recursive: true });
});

test.each(SIZES)('calls on %i crops', async (count) => {
  const { call, context } = await timed('open', () => openService(projects.get(count)));
  await timed('first summary', () => call('dataset.summary'));
  storeCaptured(context.project, { key: '', notes: '' }, capturedCrop(1, 'coal'));
  await timed('after a capture', () =>
    Promise.all([call('dataset.summary'), call('dataset.list', { capturedOnly: true, count: 40 })]),
  );
  context.project.run('UPDATE dataset_state SET alike_checked_crop_id = 0');
  await timed('near-duplicate search', () => context.change('dataset', 'import', linkAlike));
  await timed('split', () => call('dataset.split'));
  const filters = [{ label: 'coal' }, { part: 'test' }, { lump: 'lump 9' }, { batchId: 1 }, { fromDay: '2001-01-01' }];
  for (const filter of [
    ...filters,
    ...CONCERNS.map((concern) => ({ concern })),
    ...CROP_ORDERS.map((order) => ({ order })),
  ]) {
    await timed(JSON.stringify(filter), () => call('dataset.find', filter));
  }
  const ids = (await idsOf(call)).slice(0, 10_000);
  await timed('relabel 10,000', () => call('dataset.relabel', { ids, label: 'mixed' }));
  await timed('undo', () => call('dataset.undo'));
  await timed('summary after an edit', () => call('dataset.summary'));
  console.log((await timed('health', () => call('dataset.health'))).concerns);
  await timed('scatter', () => call('dataset.scatter'));
  if (count === SIZES[0])
    for (const turn of ['', ' again']) await timed(`ask a model${turn}`, () => call('dataset.suggest'));
});

test.skipIf(NO_BROWSER).each(SIZES)('the screen on %i crops', async (count) => {
  const { url, child } = await startServer(['--project', projects.get(count)]);
  const page = await openPage(url);
  await shown(page, 'Simulated rig');
  /** From a click until the grid has changed and every thumbnail in view is there. */
  const thumbnailsAfter = async (target) => {
    const ms = await target.evaluate(async (element) => {
      const tiles = () => [...document.querySelectorAll('.tiles > *')];
      const [before, startMs] = [
        tiles()
          .map(({ id }) => id)
          .join(),
        performance.now(),
      ];
      element.click();
      const isThere = (tile) => tile.getBoundingClientRect().top > innerHeight || tile.querySelector('img')?.complete;
      while (
        tiles()
          .map(({ id }) => id)
          .join() === before ||
        !tiles().every(isThere)
      )
        await new Promise(requestAnimationFrame);
      return performance.now() - startMs;
    });
    console.log(`thumbnails after ${await target.textContent()}: ${ms.toFixed(0)} ms`);
  };
  await thumbnailsAfter(page.getByRole('navigation').getByText('Dataset'));
  for (const label of ['Coal', 'Gangue', 'All']) await thumbnailsAfter(page.getByText(new RegExp(`^${label} \\d+`)));
  const frames = await page.getByRole('listbox', { name: 'Crops' }).evaluate(async (grid) => {
    const times = [];
    for (grid.scrollTop = grid.scrollHeight / 2; times.length < 240; grid.scrollTop += 25) {
      times.push(await new Promise(requestAnimationFrame));
    }
    return times
      .slice(1)
      .map((time, at) => time - times[at])
      .sort((a, b) => a - b);
  });
  console.log(`scrolling: frames of ${frames[120].toFixed(0)} ms, 95% within ${frames[228].toFixed(0)} ms`);
  await page.keyboard.press('Control+a');
  await timed('relabel all', () => page.keyboard.press('4').then(() => shown(page, /^Foreign \d\d+/)));
  await visit(page, 'Capture');
  if (process.platform !== 'linux') return;
  console.log(`station: a peak of ${stationMb(child.pid, 'VmHWM')} MB`);
});
