import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { click, shown } from '../support/browser.ts';
import { scratchFolder } from '../support/folders.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NO_ELECTRON =
  !process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(ROOT, 'node_modules/electron/path.txt'));

async function startApp() {
  const home = scratchFolder();
  const electron = await _electron.launch({
    executablePath: createRequire(import.meta.url)('electron'),
    args: [ROOT, '--lang=en-GB', '--disable-gpu', `--user-data-dir=${scratchFolder()}`],
    env: { ...process.env, GANGUELAB_HOME: home },
  });
  onTestFinished(() => electron.close());
  const logged = () => readFileSync(join(home, 'ganguelab.log'), 'utf8');
  return { electron, page: await electron.firstWindow(), logged };
}

describe.skipIf(NO_ELECTRON)('in real Electron', () => {
  test('a tray is captured, and its crops are shown', async () => {
    const { page } = await startApp();
    await click(page, 'Start belt and capture');
    await shown(page, /[2-9] stored/);
    await click(page, 'Finish tray');
    const crop = page.getByRole('listitem').first().locator('img');
    await expect.poll(() => crop.evaluate((img) => img.naturalWidth)).toBe(200);
  });

  test('a page that crashes stops the belt, and comes back', async () => {
    const { electron, page, logged } = await startApp();
    await click(page, /^Start belt$/);
    await expect.poll(logged).toMatch(/belt running/);
    await electron.evaluate(({ webContents }) => {
      const [contents] = webContents.getAllWebContents();
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      return new Promise((loaded) => contents.once('did-finish-load', () => loaded(true)));
    });
    const text = () =>
      electron.evaluate(({ webContents }) =>
        webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
      );
    await expect.poll(text).toMatch(/Belt\s+at rest/);
  });

  test('closing the window stops the belt', async () => {
    const { electron, page, logged } = await startApp();
    await click(page, /^Start belt$/);
    await expect.poll(logged).toMatch(/belt running/);
    await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await expect.poll(logged).toMatch(/belt at rest; closed\n$/);
  });
});
