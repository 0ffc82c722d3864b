import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '#formats/image.ts';
import { png, turned } from '../dataset/support.ts';
import { click, NO_BROWSER, openPage, pickPath, shown, visit } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test.skipIf(NO_BROWSER)('a user imports, labels by keyboard, asks a model, checks health and exports', async () => {
  const project = await projectFrom(classFolders(60));
  const page = await openPage((await startServer(['--project', project])).url);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tiles = page.getByRole('listbox', { name: 'Crops' }).getByRole('option');
  await visit(page, 'Dataset');

  const folder = folderOf({
    'labels.csv': `file,label,lump\na.png,1,${MARKUP}\nb.png,,\nc.png,,\ngone.png,,`,
    'a.png': encodePng(turned(texture('coal', 1), 5)),
    'b.png': png(500),
    'c.png': png(501, 'gangue'),
  });
  await click(page, 'Import folder');
  await pickPath(page, folder);
  await page.getByRole('combobox', { name: '1', exact: true }).press('Enter');
  await page.getByRole('option', { name: 'Gangue', exact: true }).last().click();
  await shown(page, `Lump: ${MARKUP}`);
  await click(page, 'Import 3 pictures');
  await click(page, /^Close$/);

  await shown(page, '123 shown');
  expect(await tiles.count()).toBeLessThan(80);
  await tiles.nth(3).click();
  await press('Shift+End', '4');
  await shown(page, 'Foreign 120');
  await page.reload();
  await shown(page, 'Foreign 120');
  await press('Control+z');
  await shown(page, 'Coal 60');
  await tiles.nth(3).click();
  await press('3', '3', 'Delete');
  await shown(page, 'Mixed 2');
  await shown(page, 'Bin 1');
  await click(page, 'Split 7:3');

  await click(page, 'Ask a model');
  await shown(page, /^2 shown/);
  await press('Control+a', 'a');
  await shown(page, 'No crop matches');
  await shown(page, 'Coal 61');

  await page.getByText('Health').click();
  const scatter = page.getByRole('img', { name: /Features of 122 crops/ });
  const topmostCoal = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const at = data.findIndex((red, at) => at % 4 === 0 && data[at + 2] - red > 120) / 4;
    return { x: at % canvas.width, y: Math.floor(at / canvas.width) + 2 };
  };
  await expect
    .poll(async () => {
      await scatter.click({ position: await scatter.evaluate(topmostCoal) });
      return page
        .getByRole('dialog')
        .waitFor({ timeout: 5000 })
        .then(() => true);
    })
    .toBe(true);
  await page.getByRole('dialog').getByText('as Coal').waitFor();
  await press('Escape');
  await click(page, /1\s*Likely wrong labels/);
  await shown(page, /^1 shown/);
  await tiles.first().dblclick();
  const inspector = page.getByRole('dialog');
  await inspector.getByText(MARKUP).waitFor();
  await inspector.getByRole('img', { name: 'LBP patterns' }).waitFor();
  await press('1');
  await shown(page, 'Labelled Coal');
  await press('Escape');

  const out = scratchFolder();
  await click(page, 'Export');
  await click(page, 'Choose where');
  await pickPath(page, out);
  await shown(page, 'Exported 122 crops');
  await click(page, 'Back up');
  await pickPath(page, out, 'copy');
  await shown(page, 'copy.ganguelab');
  await click(page, 'Verify');
  await shown(page, '123 crops are sound');
  expect(readdirSync(out)).toHaveLength(2);
});
