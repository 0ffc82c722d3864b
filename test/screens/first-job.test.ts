import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { click, fill, NO_BROWSER, openPage, pickPath, shown, visit } from '../support/browser.ts';
import { ganguelab, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders } from '../support/pictures.ts';

const drawnCharts = (page) =>
  page
    .locator('canvas')
    .evaluateAll(
      (canvases) =>
        canvases.filter((canvas) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        ).length,
    );

test.skipIf(NO_BROWSER)(
  'a new user captures, imports, splits, compares, saves the report and exports a model',
  async () => {
    const [pictures, out] = [classFolders(20), scratchFolder()];
    const page = await openPage((await startServer()).url);
    await shown(page, 'Simulated rig');

    await click(page, 'Place gangue');
    await expect.poll(() => drawnCharts(page)).toBe(2);
    await page.keyboard.press('g');
    await expect.poll(() => page.getByRole('listitem').allTextContents()).toEqual([expect.stringContaining('Gangue')]);

    await visit(page, 'Dataset');
    await click(page, 'Import folder');
    await pickPath(page, pictures);
    await click(page, 'Import 40 pictures');
    await shown(page, 'Imported 40 (20 coal, 20 gangue)');
    await click(page, /^Close$/);
    await page.getByRole('option').first().click();
    await page.keyboard.press('3');
    await shown(page, 'Mixed 1');
    await click(page, 'Split 7:3');
    // The simulated crop stays out, since there are real ones.
    await page.getByRole('row', { name: 'Training 14 13 27' }).waitFor();

    await visit(page, 'Compare');
    await fill(page, 'Runs', 500);
    await click(page, 'Run comparison');
    await expect.poll(() => drawnCharts(page)).toBe(1);
    await click(page, 'Cancel');
    await shown(page, 'Cancelled.');
    await fill(page, 'Runs', 3);
    await click(page, 'Run comparison');
    await shown(page, '20 coal and 19 gangue crops');
    await page.reload();
    await expect.poll(() => drawnCharts(page)).toBeGreaterThanOrEqual(3);
    const summary = await page
      .getByRole('row', { name: /^GWO-SVM .*±/ })
      .first()
      .innerText();
    await click(page, 'Save report');
    await pickPath(page, out, '报告');
    await shown(page, 'Saved');

    await click(page, 'Make a model');
    await click(page, 'Train model');
    await click(page, 'Export model');
    await pickPath(page, out, 'first');
    await shown(page, 'first.gmodel');
    const { results } = await ganguelab(['classify', '--model', join(out, 'first.gmodel'), join(pictures, 'coal')]);
    expect(results.map(({ label }) => label)).toEqual(Array(20).fill('coal'));

    await click(page, '中文');
    await shown(page, '测试集准确率');

    const report = await openPage(pathToFileURL(join(out, '报告.html')).href);
    await expect.poll(() => drawnCharts(report)).toBeGreaterThanOrEqual(3);
    expect(
      await report
        .getByRole('row', { name: /^GWO-SVM .*±/ })
        .first()
        .innerText(),
    ).toBe(summary);
  },
);
