import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { click, fill, NO_BROWSER, openPage, select, shown, visit } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { NO_MODBUS_SERVER, startDrive } from '../support/modbus-server.ts';
import { rigFile } from '../support/rigs.ts';

test.skipIf(NO_BROWSER || NO_MODBUS_SERVER)(
  'an engineer sets up the drive, then captures a tray by keyboard',
  async () => {
    const [drive, rig] = [await startDrive('delta'), rigFile({})];
    const isRunning = async () => (await drive.report()).running;
    const page = await openPage((await startServer(['--rig', rig])).url);

    await visit(page, 'Rig');
    await select(page, 'Belt', 'Kind', 'Modbus');
    await select(page, 'Belt', 'Connection', 'Modbus TCP');
    await fill(page, 'Host', drive.link.host);
    await fill(page, 'Port', drive.link.port);
    await fill(page, 'Reply timeout (ms)', 3000);
    await click(page, 'Save, connect and test');
    await shown(page, 'belt.profile needs a value');
    await select(page, 'Belt', 'Drive', 'Delta');
    await click(page, 'Save, connect and test');
    await page.getByRole('region', { name: 'Belt' }).getByText('at rest').waitFor();
    expect((await drive.report()).writes).toEqual([]);

    await visit(page, 'Capture');
    await fill(page, 'Light 2', 150);
    await shown(page, '180 / 150');
    await fill(page, 'Batch notes: seam, wet or dry', 'cg 13');
    await page.keyboard.press('2');
    await page.keyboard.press('Control+Enter');
    await expect.poll(() => page.getByRole('listitem').filter({ hasText: 'Gangue' }).count()).toBeGreaterThan(1);
    expect(await page.getByRole('listitem').filter({ hasText: 'Coal' }).count()).toBe(0);
    await page.keyboard.press('Escape');
    await expect.poll(isRunning).toBe(false);

    await click(page, /^Start belt$/);
    await expect.poll(isRunning).toBe(true);
    await page.reload();
    await expect.poll(isRunning).toBe(false);
    await shown(page, 'Start belt and capture');
    expect(JSON.parse(readFileSync(rig, 'utf8'))).toMatchObject({
      lightLevels: [180, 150],
      belt: { profile: 'delta' },
    });
  },
);
