import { expect, test } from 'vitest';
import { NO_BROWSER, openPage } from '../test/support/browser.ts';
import { ganguelab, runCommand, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';

async function secondsFor(work) {
  const startMs = performance.now();
  await work();
  return Number(((performance.now() - startMs) / 1000).toFixed(2));
}

test.skipIf(NO_BROWSER)('start-up', async () => {
  const page = await openPage('about:blank');
  const tab = await page.context().browser()!.newPage();
  const version = await secondsFor(() => runCommand(['--version']));
  const usable = await secondsFor(async () => {
    await tab.goto((await startServer()).url);
    await tab.getByRole('button', { name: 'Start belt and capture' }).waitFor();
  });
  await tab.close();
  const demo = await secondsFor(async () =>
    expect(await ganguelab(['demo', '--out', scratchFolder()])).toHaveProperty('report'),
  );
  console.log('seconds', { version, usable, demo });
});
