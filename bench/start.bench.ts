import { expect, test } from 'vitest';
import { NO_BROWSER, openPage } from '../test/support/browser.ts';
import { ganguelab, runCommand, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { timed } from './measure.ts';

test.skipIf(NO_BROWSER)('start-up', async () => {
  const page = await openPage('about:blank');
  const tab = await page.context().browser()!.newPage();
  await timed('--version', () => runCommand(['--version']));
  await timed('serve, until Capture is usable', async () => {
    await tab.goto((await startServer()).url);
    await tab.getByRole('button', { name: 'Start belt and capture' }).waitFor();
  });
  await tab.close();
  expect(await timed('demo', () => ganguelab(['demo', '--out', scratchFolder()]))).toHaveProperty('report');
});
