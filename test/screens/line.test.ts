import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LIGHT_RIG, lightModel, parseLines } from '../line/models.ts';
import { click, fill, NO_BROWSER, openPage, pickPath, select, shown, visit } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { NO_MODBUS_SERVER, startPlc } from '../support/modbus-server.ts';
import { rigFile } from '../support/rigs.ts';

test.skipIf(NO_BROWSER || NO_MODBUS_SERVER)(
  'an operator sets up the ejector, sorts, and exports the shift',
  async () => {
    const [plc, folder] = [await startPlc(), dirname(await lightModel())];
    const page = await openPage((await startServer(['--rig', rigFile(LIGHT_RIG)])).url);

    await visit(page, 'Rig');
    await select(page, 'Ejector', 'Kind', 'Modbus');
    await select(page, 'Ejector', 'Connection', 'Modbus TCP');
    const settings = {
      Host: plc.link.host,
      Port: plc.link.port,
      'Reply timeout (ms)': 3000,
      'Heartbeat coil (lanes follow)': 0,
      'Distance to nozzles (mm)': 400,
      'Late by at most (ms)': 500,
    };
    for (const [name, value] of Object.entries(settings)) await fill(page, name, value);
    await click(page, 'Save, connect and test');
    await page.getByRole('region', { name: 'Ejector' }).getByText('connected', { exact: true }).waitFor();

    await visit(page, 'Line');
    await shown(page, 'Put a model in service');
    await click(page, 'Model file');
    await pickPath(page, folder, 'light.gmodel');
    await page.reload();
    await shown(page, 'light.gmodel');
    await click(page, /^File/);
    await pickPath(page, folder, 'decisions.jsonl');
    await click(page, 'Start belt and line');
    await shown(page, 'In shadow');
    await page.getByRole('listitem').first().waitFor();
    await page.getByRole('switch', { name: 'Ejecting' }).press('Enter');
    await expect.poll(async () => (await plc.openings()).length).toBeGreaterThan(0);
    await page.keyboard.press('Escape');
    await shown(page, 'In shadow');
    await page.keyboard.press('Control+Enter');
    await shown(page, 'Last run');
    expect((await plc.report()).on).toEqual([]);

    await click(page, 'Shift totals');
    await click(page, 'Export CSV');
    await pickPath(page, folder, 'shifts.csv');
    await shown(page, /Saved .*shifts.csv/);
    const rows = readFileSync(join(folder, 'shifts.csv'), 'utf8').trim().split('\n').slice(1);
    const lumps = rows.reduce((sum, row) => sum + Number(row.split(',')[3]), 0);
    expect(parseLines(readFileSync(join(folder, 'decisions.jsonl'), 'utf8'))).toHaveLength(lumps);
  },
);
