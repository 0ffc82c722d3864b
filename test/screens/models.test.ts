import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { encodePng } from '#formats/image.ts';
import { foreignCrop } from '../models/foreign.ts';
import { click, fill, NO_BROWSER, openPage, pickPath, shown, visit } from '../support/browser.ts';
import { ganguelab, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, projectFrom, texture } from '../support/pictures.ts';

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of contents) {
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      }
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, typeof bytes === 'number' ? bytes : Array.from(bytes)]),
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

test.skipIf(NO_BROWSER)('a user trains two models, tries, compares, exports, serves and rolls back', async () => {
  const [pictures, out] = [classFolders(20), scratchFolder()];
  const page = await openPage((await startServer(['--project', await projectFrom(pictures)])).url);
  await visit(page, 'Models');
  for (const id of [1, 2]) {
    await fill(page, 'Seed', 5);
    await click(page, 'Train model');
    await page.getByRole('heading', { name: `Model ${id}` }).waitFor();
    await click(page, 'Put in service');
    await shown(page, `Model ${id}, since`);
  }
  await shown(page, 'Tested on only 12 lumps');
  await click(page, 'Roll back to model 1');
  await shown(page, 'Model 1, since');

  await drop(page, {
    '<b>煤.png': encodePng(texture('coal', 900)),
    'rock.png': encodePng(texture('gangue', 901, 260, 200)),
    'wood.png': encodePng(foreignCrop('wood', 1)),
    'empty.png': 0,
    'huge.bmp': 70e6,
  });
  await shown(page, '1 called coal, 1 called gangue, 1 unknown');
  expect(await page.locator('figcaption').allTextContents()).toEqual(['<b>煤.png', 'rock.png', 'wood.png']);
  await shown(page, 'The file is empty');
  await shown(page, /is over \d+ MB/);
  await click(page, 'Classify a folder');
  await pickPath(page, join(pictures, 'gangue'));
  await shown(page, '0 called coal, 20 called gangue');

  await page.getByRole('tab', { name: 'Against another model' }).click();
  await shown(page, 'On 12 test crops of 12 lumps that neither model trained on');

  await click(page, 'Export LIBSVM');
  await pickPath(page, out, 'second');
  await shown(page, 'second.libsvm');
  expect(readFileSync(join(out, 'second.libsvm'), 'utf8')).toMatch(/^svm_type c_svc/);
});

test.skipIf(NO_BROWSER)("one project's frozen version is not carried into the next", async () => {
  const [first, second] = [await projectFrom(classFolders(10)), await projectFrom(classFolders(12))];
  await ganguelab(['versions', '--freeze', '--project', first]);
  const page = await openPage((await startServer(['--project', first])).url);
  await visit(page, 'Models');
  await page.getByRole('combobox', { name: 'Version' }).press('Enter');
  await page.getByRole('option', { name: /20 crops/ }).click();
  await click(page, '项目');
  await page.getByRole('menuitem', { name: 'Open project' }).click();
  await pickPath(page, dirname(second), basename(second));
  await page.getByRole('combobox', { name: 'Version' }).waitFor({ state: 'detached' });
  await click(page, 'Train model');
  await shown(page, '12 coal and 12 gangue');

  await click(page, '项目');
  await page.getByRole('menuitem', { name: first }).click();
  await page.getByRole('combobox', { name: 'Version' }).waitFor();
});
