import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeImageSync } from '#formats/image.ts';
import type { Call } from '#shared/contract/index.ts';
import { mean } from '../rig/simulator/rig.ts';
import { scratchFolder } from '../support/folders.ts';
import { rigFile } from '../support/rigs.ts';
import { openProject } from '../support/station.ts';
import { openStation, SMALL, walk } from './rigs.ts';

const simulator = { ...SMALL, vignetting: 0.4, blackLevel: 4, beltDirt: 0, warmUpDrift: 0 };
const failures = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ name }) => name);

async function calibrated(name = 'Seam 3') {
  const file = rigFile({ simulator });
  const station = await openStation({ file });
  expect(await walk(station.call)).toEqual([]);
  return { ...station, file, id: (await station.call('calibration.save', { name })).id };
}

/** Stores crops by hand, and tells of the last one. */
function cropper(call: Call) {
  let id = 0;
  return async () => {
    // Frames from before a change may still be waiting.
    await call('rig.setCamera', {});
    await call('capture.crop', { label: 'coal' });
    const { pixels } = decodeImageSync(await call('dataset.picture', { kind: 'crop', id: ++id }));
    return { level: mean(pixels), mark: (await call('dataset.details', { id })).conditions!.profile };
  };
}

test('crops are corrected in any region, and record their profile and leaving it', async () => {
  const { call, state, id } = await calibrated();
  const crop = cropper(call);
  const inMiddle = await crop();
  expect(inMiddle.mark).toEqual({ id, name: 'Seam 3', hasLeft: false });
  await call('rig.setCamera', { region: { xPx: 640, yPx: 0, widthPx: 240, heightPx: 240 } });
  const inCorner = await crop();
  expect(inCorner.mark?.hasLeft).toBe(false);
  // Uncorrected, the corner is about a fifth darker.
  expect(Math.abs(inCorner.level / inMiddle.level - 1)).toBeLessThan(0.03);

  const [first, second] = (await state()).lights.levels!;
  await call('rig.setLights', { levels: [first, second + 1] });
  expect((await state()).profile?.departures).toEqual(['secondLight']);
  expect((await crop()).mark?.hasLeft).toBe(true);
  await call('calibration.apply', { id });
  expect(await state()).toMatchObject({ profile: { departures: [] }, belt: { running: false } });
});

test('the daily check finds dimmed lights, dust and defocus; restored brightness survives a restart', async () => {
  const { call, supervisor, file, path, id } = await calibrated();
  const crop = cropper(call);
  expect(failures(await call('calibration.check'))).toEqual([]);
  const before = await crop();
  await call('simulator.setFault', { fault: 'lightsDimmed', active: true });
  expect(failures(await call('calibration.check'))).toEqual(['brightness']);
  expect(failures(await call('calibration.check', { restoreBrightness: true }))).toEqual([]);
  const after = await crop();
  expect(Math.abs(after.level / before.level - 1)).toBeLessThan(0.02);
  expect(after.mark?.hasLeft).toBe(false);
  await supervisor.close();

  const saved = JSON.parse(readFileSync(file, 'utf8'));
  Object.assign(saved.simulator, { faults: ['lightsDimmed'], lensDustSpots: 2, defocusPx: 3 });
  writeFileSync(file, JSON.stringify(saved));
  const again = await openStation({ file }, path);
  expect((await again.state()).profile).toMatchObject({ id, departures: [] });
  const result = await again.call('calibration.check');
  expect(failures(result)).toEqual(['evenness', 'sharpness', 'newDust']);
  expect(result.checks.at(-1)?.value).toBe(2);
  expect(await again.call('profiles.dailyChecks', { id })).toHaveLength(4);

  await again.call('rig.connect', { settings: { simulator: { ...simulator, seed: 2 } } });
  await expect(again.call('calibration.apply', { id })).rejects.toThrow(/for camera SIM-1, and this is camera SIM-2/);
});

test('a profile travels as a file, however it is saved again, but not once it is changed', async () => {
  const { call, id } = await calibrated('<b>三号煤层');
  const [path, certificate] = ['a.glprofile', 'a.html'].map((name) => join(scratchFolder(), name));
  await call('profiles.export', { id, path });
  const text = readFileSync(path, 'utf8');
  const other = await openProject();
  const imported = (content: string | Buffer) => (writeFileSync(path, content), other('profiles.import', { path }));
  for (const content of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    expect(await imported(content)).toEqual({ id });
  }
  await expect(imported(text.slice(0, 3000))).rejects.toThrow(/damaged/);
  await expect(imported(text.replace('"gainDb": 0', '"gainDb": 1'))).rejects.toThrow(/edited/);
  await expect(imported(text.replace('"format": 1', '"format": 2'))).rejects.toThrow(/newer/);
  await expect(imported(Buffer.from(text, 'utf16le'))).rejects.toThrow(/not a GangueLab calibration profile/);
  await expect(imported('null')).rejects.toThrow(/not a GangueLab calibration profile/);
  await expect(imported(text.padEnd(2e6))).rejects.toThrow(/1 MB/);
  expect(await other('profiles.list')).toEqual(await call('profiles.list'));

  await other('profiles.certificate', { id, path: certificate, language: 'zh' });
  expect(readFileSync(certificate, 'utf8')).toMatch(/标定证书[^]*&lt;b&gt;三号煤层[^]*运动模糊/);
});
