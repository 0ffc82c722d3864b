import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { prepareRun } from '#core/experiment/prepare.ts';
import { drawSplit } from '#core/experiment/split.ts';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { tuningSchema } from '#shared/experiment.ts';
import { namedRecipe } from '#shared/recipe.ts';
import { claimsDifference } from '../test/experiments/twins.ts';
import { NO_BROWSER, openPage, shown, visit } from '../test/support/browser.ts';
import { ganguelab, startServer } from '../test/support/cli.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';
import { projectFrom } from '../test/support/pictures.ts';

const FOLDER = join(REAL_DATA ?? '', 'coal-gangue-300');
const LARGE_CROPS = Number(process.env.GANGUELAB_BENCH_CROPS ?? 3000);

const sheetRows = () =>
  readFileSync(join(FOLDER, 'labels.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));

async function timed(name, work) {
  const startMs = performance.now();
  const result = await work();
  console.log(`${name}: ${((performance.now() - startMs) / 1000).toFixed(2)} s`);
  return result;
}

/** The real patches, each copy rolled and lit differently, with a twentieth mislabelled. For timing only. */
function largeFolder() {
  const [folder, random, rows] = [scratchFolder(), seededRandom(5), sheetRows()];
  const pictures = rows.map(([file]) => decodeImageSync(readFileSync(join(FOLDER, file))));
  const sheet = Array.from({ length: LARGE_CROPS }, (_, index) => {
    const [[, label], picture] = [rows[index % rows.length], pictures[index % rows.length]];
    const [shift, gain] = [3 * Math.floor(40_000 * random()), 0.7 + 0.3 * random()];
    const pixels = new Uint8Array(picture.pixels.length);
    for (let at = 0; at < pixels.length; at++) pixels[at] = gain * picture.pixels[(at + shift) % pixels.length];
    writeFileSync(join(folder, `${index}.png`), encodePng({ ...picture, pixels }));
    return `${index}.png,${random() < 0.05 === (label === 'coal') ? 'gangue' : 'coal'},`;
  });
  writeFileSync(join(folder, 'labels.csv'), ['file,label,lump', ...sheet].join('\n'));
  return folder;
}

async function timeEverything(project, runs) {
  const out = scratchFolder();
  await timed('train', () => ganguelab(['train', '--project', project, '--out', join(out, 'model.gmodel')]));
  await timed(`compare svm,quick, ${runs} runs`, () =>
    ganguelab(['compare', '--project', project, '--methods', 'svm,quick', '--runs', runs]),
  );
  for (const format of ['html', 'pdf', 'xlsx', 'png', 'csv']) {
    const name = `report ${format}${format === 'html' ? ', with the landscape and learning curve' : ''}`;
    const { files } = await timed(name, () =>
      ganguelab(['report', '--project', project, '--out', join(out, `r.${format}`)]),
    );
    expect(files).not.toEqual([]);
  }
  if (NO_BROWSER) return;
  const page = await openPage((await startServer(['--project', project])).url);
  await page.evaluate(() => {
    window.longestMs = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (window.longestMs = Math.max(window.longestMs, duration))),
    ).observe({ type: 'longtask' });
  });
  await timed('screen: Compare', () => visit(page, 'Compare').then(() => shown(page, 'Test accuracy by run')));
  for (const [name, text] of [
    ['Each run', 'Chosen parameters'],
    ['At the plant', 'What each aim costs'],
    ['Search and PCA', 'Fitness landscape'],
  ]) {
    await timed(`screen: ${name}`, () =>
      page
        .getByRole('tab', { name })
        .click()
        .then(() => shown(page, text)),
    );
  }
  console.log(`screen: longest task over 50 ms: ${await page.evaluate(() => window.longestMs)} ms`);
}

describe.skipIf(!REAL_DATA)('comparing, training and reporting', () => {
  test("the paper's experiment", async () => {
    const project = await projectFrom(FOLDER);
    const args = ['compare', '--project', project, '--recipe', 'paper', '--split', 'random'];
    const { methods, seconds } = await timed('four methods, 30 runs', () => ganguelab(args));
    console.log(
      seconds,
      Object.entries(methods).map(
        ([name, one]) =>
          `${name}: ${one.testAccuracy.mean.toFixed(4)}, ${one.distinctEvaluations} distinct, ${one.seconds.toFixed(1)} s`,
      ),
    );
    expect(methods.ga.evaluations).toBe(600_000);
  });

  test('300 crops', async () => timeEverything(await projectFrom(FOLDER), 30));

  test(`${LARGE_CROPS} crops`, async () => timeEverything(await projectFrom(largeFolder()), 3), 1_200_000);

  test('false claims between two copies of one method', async () => {
    const { features } = await ganguelab(['features', FOLDER, '--recipe', 'paper']);
    const rows = sheetRows();
    const samples = rows.map(([, label, lump]) => ({ sign: label === 'gangue' ? 1 : -1, lump }));
    const [points, signs] = [rows.map(([file]) => features[file]), samples.map(({ sign }) => sign)];
    // So few candidates that the copies really differ from run to run.
    const tuning = tuningSchema.parse({ gwo: { population: 4, iterations: 2 } });
    for (const mode of ['lump', 'random']) {
      const runs = Array.from({ length: 300 }, (_, seed) => {
        const split = drawSplit(samples, { mode, testShare: 0.3 }, 5, seededRandom(seed));
        return prepareRun(points, signs, split, namedRecipe('paper')).run;
      });
      for (const length of [3, 30]) {
        const trials = 3000 / length / (length === 3 ? 5 : 1);
        const claims = Array.from({ length: trials }, (_, trial) => {
          const first = (trial * length) % runs.length;
          return claimsDifference(runs.slice(first, first + length), 'gwo', tuning, 100 * trial);
        }).filter(Boolean).length;
        console.log(`${mode} split, ${length} runs: ${claims} false claims in ${trials} comparisons`);
        expect(claims / trials).toBeLessThanOrEqual(0.05);
      }
    }
  });
});
