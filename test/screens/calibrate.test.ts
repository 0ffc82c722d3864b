import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openStation, SMALL, walk } from '../calibration/rigs.ts';
import { click, fill, NO_BROWSER, openPage, pickPath, shown, visit } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { rigFile } from '../support/rigs.ts';

async function calibratedElsewhere() {
  const { call } = await openStation({ settings: { simulator: { ...SMALL, lampPower: 2 } } });
  await walk(call);
  return { call, id: (await call('calibration.save', { name: 'Other rig' })).id };
}

test.skipIf(NO_BROWSER)(
  'a technician calibrates, leaves the profile, and makes the daily check',
  { timeout: 240_000 },
  async () => {
    const rig = rigFile({
      simulator: { ...SMALL, clock: 'real', vignetting: 0.3, unevenLights: 0.1, lensDustSpots: 3 },
    });
    const page = await openPage((await startServer(['--rig', rig])).url);
    const bar = page.getByRole('banner');

    await visit(page, 'Calibrate');
    await click(page, 'New calibration');
    await shown(page, /Sharpness 0\.\d+, peak/);
    await page.reload();
    await shown(page, 'Calibration takes about five minutes');

    await click(page, 'New calibration');
    for (let step = 1; step < 10; step++) {
      await click(page, step === 3 ? 'Start the belt and measure' : /^Measure$/);
      await shown(page, /^Pass$/);
      expect(await page.getByText('FAIL').count()).toBe(0);
      await click(page, 'Next step');
    }
    await shown(page, 'Median 7×7');
    await fill(page, 'Name of the profile', 'Seam 3');
    await click(page, 'Save and apply');
    await bar.getByText('Seam 3').waitFor();

    await visit(page, 'Capture');
    await fill(page, 'Gain (dB)', 2);
    await bar.getByText('Left Seam 3').waitFor();
    await visit(page, 'Calibrate');
    await click(page, /^Apply$/);
    await bar.getByText('Seam 3', { exact: true }).waitFor();

    await visit(page, 'Rig');
    await page.getByText('Lights dimmed').click();
    await visit(page, 'Calibrate');
    await click(page, 'Check now');
    await shown(page, 'The brightness has changed');
    await click(page, 'Restore brightness');
    await shown(page, 'The rig still matches its profile.');

    const folder = scratchFolder();
    await click(page, 'Certificate');
    await pickPath(page, folder, 'seam.html');
    await shown(page, /^Saved/);

    const { call, id } = await calibratedElsewhere();
    await call('profiles.export', { id, path: join(folder, 'other.glprofile') });
    await click(page, 'Import a profile');
    await pickPath(page, folder, 'other.glprofile');
    await page.getByRole('heading', { name: 'Other rig' }).waitFor();
    await page.getByRole('combobox', { name: 'Compare with' }).press('Enter');
    await page.getByRole('option', { name: 'Seam 3' }).click();
    await page.getByRole('row', { name: /^Light 1 \d+ \d+ ≠$/ }).waitFor();

    const certificate = await openPage(pathToFileURL(join(folder, 'seam.html')).href);
    await shown(certificate, 'Every measurement is within its limit.');
    expect(await certificate.getByRole('row', { name: /restored.*Pass/ }).count()).toBe(1);
  },
);
