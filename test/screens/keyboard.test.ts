import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STEPS } from '#shared/calibration/procedure.ts';
import { screenTexts } from '#shared/texts/screens/index.ts';
import { formatText } from '#shared/texts/text.ts';
import { NO_BROWSER, openPage, shown } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { rigFile } from '../support/rigs.ts';

const MOST_TABS = 120;
const zh = (key, values = {}) => formatText(screenTexts[key], 'zh', values);

/** Tabs to the button that starts with this text, and presses it. */
async function press(page, text) {
  await page.getByRole('button', { name: text, disabled: false }).first().waitFor({ timeout: 90_000 });
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if ((await page.evaluate(() => document.activeElement.closest('button')?.textContent))?.trim().startsWith(text)) {
      return page.keyboard.press('Enter');
    }
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${text}`);
}

test.skipIf(NO_BROWSER)('from calibration to the line in Chinese, with no mouse', { timeout: 300_000 }, async () => {
  const home = scratchFolder();
  const { url } = await startServer(['--rig', rigFile({})], { GANGUELAB_HOME: home });
  const page = await openPage(url, { locale: 'zh-CN' });
  const { keyboard } = page;

  await press(page, zh('screen.calibrate'));
  await press(page, zh('calibrate.begin'));
  const pressShortcutOf = async (key) => {
    await page
      .getByRole('button', { name: zh(key) })
      .locator('kbd')
      .waitFor();
    await keyboard.press('Control+Enter');
  };
  for (const step of STEPS.slice(0, -1)) {
    if (step === 'belt') {
      await page.getByRole('button', { name: zh('calibrate.startBelt') }).waitFor();
      expect(await page.getByRole('main').locator('kbd').count()).toBe(0);
      await press(page, zh('calibrate.startBelt'));
    } else await pressShortcutOf('calibrate.measure');
    await pressShortcutOf('calibrate.next');
  }
  await pressShortcutOf('calibrate.save');
  await shown(page, zh('daily.title'));
  await press(page, zh('screen.capture'));

  for (const [key, label] of [
    ['1', 'label.coal'],
    ['2', 'label.gangue'],
  ]) {
    await shown(page, zh('capture.startTray'));
    await keyboard.press(key);
    await keyboard.press('Control+Enter');
    const crops = page.getByRole('listitem').filter({ hasText: zh(label) });
    await expect.poll(() => crops.count(), { timeout: 90_000 }).toBeGreaterThan(9);
    await keyboard.press('Control+Enter');
  }
  await press(page, zh('screen.dataset'));
  await press(page, zh('split.draw'));
  await page.getByRole('row', { name: zh('part.test') }).waitFor();

  await press(page, zh('screen.compare'));
  await press(page, zh('compare.run'));
  await press(page, zh('compare.save'));
  await page.getByRole('dialog').getByText(zh('picker.empty')).waitFor();
  await press(page, zh('picker.save'));
  await expect.poll(() => existsSync(join(home, 'comparison-1.html'))).toBe(true);

  await press(page, zh('compare.toModel'));
  await press(page, zh('models.train'));
  await press(page, zh('models.putInService'));
  await press(page, zh('screen.line'));
  await press(page, zh('line.startWithBelt'));
  await shown(page, zh('device.speed', { speed: '0.20' }));
  await keyboard.press('Escape');
  await shown(page, zh('device.atRest'));
});
