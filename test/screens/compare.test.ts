import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noisyProject, ODD_LUMP } from '../experiments/noisy-project.ts';
import { click, fill, NO_BROWSER, openPage, pickPath, shown, visit } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

test.skipIf(NO_BROWSER)('a user queues comparisons, resumes them after a quit, and looks into the result', async () => {
  const [project, out] = [await noisyProject(), scratchFolder()];
  const first = await startServer(['--project', project]);
  const before = await openPage(first.url);
  await visit(before, 'Compare');
  await fill(before, 'Runs', 500);
  await click(before, 'Run comparison');
  await fill(before, 'Runs', 8);
  for (const name of ['GA-SVM', 'PSO-SVM', 'GWO-SVM', 'Quick-SVM'])
    await before.getByText(name, { exact: true }).click();
  await click(before, 'Add to queue');
  await shown(before, 'Waiting');
  await before.close();
  first.child.kill();
  await first.exited;

  const page = await openPage((await startServer(['--project', project])).url);
  await visit(page, 'Compare');
  await click(page, 'Resume');
  await shown(page, 'Waiting');
  await page.getByRole('button', { name: 'Discard' }).first().click();
  await shown(page, 'No real difference');

  await click(page, /^Coal, Called gangue/);
  await page
    .getByRole('dialog')
    .getByText(/^#1 · /)
    .waitFor();
  await page.getByRole('dialog').getByRole('button').first().click();
  await page.getByRole('tab', { name: 'Errors' }).click();
  await shown(page, ODD_LUMP);
  await click(page, /^#1 · /);
  await page.getByRole('dialog', { name: 'Crop 1' }).getByText('LBP patterns').waitFor();
  await click(page, /^Close$/);
  await page.getByRole('tab', { name: 'At the plant' }).click();
  await fill(page, 'Gangue in the feed (%)', 40);
  await shown(page, 'Sorting a feed of 40% gangue');
  await shown(page, 'Going from half the lumps');

  await click(page, 'Save PNG');
  await pickPath(page, out, 'curve');
  await shown(page, 'curve.png');
  await click(page, 'Other formats');
  await page.getByRole('menuitem', { name: 'PDF' }).click();
  await pickPath(page, out, 'report');
  await shown(page, 'report.pdf');
  expect(['curve.png', 'report.pdf'].map((name) => existsSync(join(out, name)))).toEqual([true, true]);
});
