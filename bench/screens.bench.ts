// Every screen's actions: how long each takes, and the longest that it keeps the page from answering.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REAL_FOLDER } from '../test/models/real-crops.ts';
import { click, fill, NO_BROWSER, openPage, pickPath, shown, visit } from '../test/support/browser.ts';
import { startServer } from '../test/support/cli.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';
import { connectPage } from '../test/support/page-link.ts';
import { LARGE_CROPS, stopwatch } from './measure.ts';
import { largeFolder } from './patches.ts';

/** For what an action leaves to later tasks, such as charts. */
const SETTLE_MS = 300;
const TOPICS = {
  'Each run': 'Chosen parameters',
  'Statistical tests': 'Holm',
  'At the plant': 'Going from half the',
  'Search and PCA': 'Fitness landscape',
  Errors: 'Accuracy by',
  'To repeat it': 'ganguelab compare',
};

/** The driver searches the page on its main thread too, so only frames that ran the page's own script count. */
function watchFrames() {
  window.longestMs = 0;
  new PerformanceObserver((list) => {
    for (const { blockingDuration, scripts } of list.getEntries()) {
      const isOwn = scripts.length === 0 || scripts.some(({ sourceURL }) => sourceURL.includes('/assets/'));
      if (isOwn && blockingDuration > 0) window.longestMs = Math.max(window.longestMs, 50 + blockingDuration);
    }
  }).observe({ type: 'long-animation-frame' });
}

async function openWorkstation() {
  const { url } = await startServer();
  const [page, station] = [await openPage(url), await connectPage(url)];
  await shown(page, 'Start belt and capture');
  await page.evaluate(watchFrames);
  const rows = {};
  /** `done` is the text that shows when the action is over. */
  async function act(name, action, done) {
    const { ms } = await stopwatch(() => action().then(() => shown(page, done)));
    await page.waitForTimeout(SETTLE_MS);
    const longestMs = await page.evaluate(() => [window.longestMs, (window.longestMs = 0)][0]);
    rows[name] = { 'takes (ms)': Math.round(ms), 'blocks (ms)': Math.round(longestMs) || 'under 50' };
  }
  return { page, station, rows, act };
}

async function workOnCrops({ page, act }, folder, runs) {
  const out = scratchFolder();
  const saving = (button, name) => () => click(page, button).then(() => pickPath(page, out, name));
  await act('open Dataset', () => visit(page, 'Dataset'), 'Import folder');
  await act('preview an import', () => click(page, 'Import folder').then(() => pickPath(page, folder)), /Import \d+ p/);
  await act('import', () => click(page, /Import \d+ p/), /^Imported/);
  await click(page, /^Close$/);
  await act('split', () => click(page, 'Split 7:3'), /^Training$/);
  await act(
    'export features',
    async () => {
      await click(page, /^Export$/);
      await page.getByText('Features, CSV').click();
      await saving('Choose where')();
    },
    /^Exported/,
  );
  await act('ask a model', () => click(page, 'Ask a model'), 'it agrees with');
  await page.locator('.bar .el-select').first().hover();
  await page.locator('.el-select__clear').click();

  await act('open Compare', () => visit(page, 'Compare'), 'Run comparison');
  await fill(page, 'Runs', runs);
  for (const name of runs < 30 ? ['GA-SVM', 'PSO-SVM', 'GWO-SVM', 'Quick-SVM'] : []) {
    await page.getByText(name, { exact: true }).click();
  }
  await act('compare', () => click(page, 'Run comparison'), 'Test accuracy by run');
  for (const [name, text] of Object.entries(TOPICS))
    await act(name, () => page.getByRole('tab', { name }).click(), text);
  await act('report', saving('Save report', 'report'), 'report.html');
  await act('open Models', () => visit(page, 'Models'), 'Train model');
  for (const id of [1, 2]) await act(`train model ${id}`, () => click(page, 'Train model'), `Model ${id}`);
  await act('export the model', saving('Export model', 'model'), 'model.gmodel');
  await act('compare two models', () => page.getByRole('tab', { name: 'Against another' }).click(), 'neither model');
  await page.getByRole('tab', { name: 'Try on pictures' }).click();
  await act(
    'classify the folder',
    () => click(page, 'Classify a folder').then(() => pickPath(page, folder)),
    /\d+ called coal/,
  );
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.png'))
    .slice(0, 100);
  await act(
    'try 100 pictures',
    () => page.locator('input[type=file]').setInputFiles(files.map((file) => join(folder, file))),
    new RegExp(`^${files[99].split('/').at(-1)}$`),
  );
  await click(page, 'Put in service');
}

/** What needs no free core, and so is also done beside a comparison. */
async function lookAround({ page, act }, suffix) {
  const step = (name, action, done) => act(name + suffix, action, done);
  const tiles = page.getByRole('listbox', { name: 'Crops' }).getByRole('option');
  await step('the grid', () => visit(page, 'Dataset'), /^[1-9]\d* shown/);
  await step('select all', () => page.keyboard.press('Control+a'), /^\d+ selected/);
  await step('relabel all', () => page.keyboard.press('3'), /^Mixed \d\d+/);
  await step('undo', () => page.keyboard.press('Control+z'), /^Coal \d\d+/);
  await step('inspect a crop', () => tiles.first().dblclick(), 'LBP patterns');
  await click(page, /^Close$/);
  await step('health', () => page.getByText('Health', { exact: true }).click(), /^Features of \d+/);
  await page.getByText('Crops', { exact: true }).click();
  await step('a comparison', () => visit(page, 'Compare'), 'Test accuracy by run');
  await step('all settings', () => click(page, 'All settings'), 'Back to the defaults');
  await click(page, /^Close$/);
  await step('Chinese', () => click(page, '中文'), '数据集');
  await click(page, 'English');
  await step('a model', () => visit(page, 'Models'), 'Test accuracy');
  await step('open Rig', () => visit(page, 'Rig'), 'Save, connect and test');
  await step('open Calibrate', () => visit(page, 'Calibrate'), 'New calibration');
  await step('open Line', () => visit(page, 'Line'), 'Shift totals');
  await step('open Capture', () => visit(page, 'Capture'), 'Start belt and capture');
}

test.skipIf(NO_BROWSER || !REAL_DATA).each([
  [300, 30],
  [LARGE_CROPS, 3],
])('the screens on %i crops', async (crops, runs) => {
  const workstation = await openWorkstation();
  const { station, rows } = workstation;
  await workOnCrops(workstation, crops === 300 ? REAL_FOLDER : largeFolder(crops), runs);
  await lookAround(workstation, '');
  const comparing = station.call('comparisons.run', { runs: 500, recipe: {} });
  await lookAround(workstation, ', comparing');
  await station.call('jobs.cancel', { kind: 'compare' });
  await expect(comparing).rejects.toThrow('Cancelled');
  console.log(`${crops} crops`);
  console.table(rows);
});

test.skipIf(NO_BROWSER)('the screens at the rig', async () => {
  const { page, station, rows, act } = await openWorkstation();
  await visit(page, 'Calibrate');
  await act('begin calibrating', () => click(page, 'New calibration'), /Sharpness 0/);
  for (let step = 1; step < 10; step++) {
    await act(`step ${step}`, () => click(page, /^(Measure|Start the belt and measure)$/), /^Pass$/);
    await click(page, 'Next step');
  }
  await act('save the profile', () => click(page, 'Save and apply'), 'Daily check');
  await act('daily check', () => click(page, 'Check now'), 'still matches');
  const { camera } = station.rig;
  console.log(`calibrating: ${camera.droppedFrames} of ${camera.frames} frames dropped`);

  await visit(page, 'Capture');
  for (const key of ['1', '2']) {
    await page.keyboard.press(key);
    await act(`a tray of 15, label ${key}`, () => click(page, 'Start belt and capture'), /^15 stored/);
    await click(page, 'Finish tray');
    await shown(page, 'Start belt and capture');
  }
  await station.call('models.putInService', { id: (await station.call('models.train')).id });
  const comparing = station.call('comparisons.run', { runs: 500, recipe: {} });
  await act(
    'a tray of 15, comparing',
    () => click(page, 'Start belt and capture').then(() => shown(page, /^[01] stored/)),
    /^15 stored/,
  );
  await click(page, 'Finish tray');
  console.log('capturing beside a comparison', station.rig.tray);
  await visit(page, 'Line');
  await act('the line, comparing', () => click(page, 'Start belt and line'), '0:00:15');
  console.log('the line beside a comparison', station.rig.line.totals, station.rig.line.latencyMs);
  await station.call('jobs.cancel', { kind: 'compare' });
  await expect(comparing).rejects.toThrow('Cancelled');
  console.table(rows);
});
