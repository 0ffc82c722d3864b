import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'vitest';
import { gapsMm, parseLines, simulatedModel } from '../test/line/models.ts';
import { click, NO_BROWSER, openPage, pickPath, visit } from '../test/support/browser.ts';
import { runCommand, startCommand, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { NO_MODBUS_SERVER, startPlc } from '../test/support/modbus-server.ts';
import { rigFile, stationPidOf } from '../test/support/rigs.ts';

/** GANGUELAB_LINE_SECONDS=1800 with `-t "2.0 m/s"` is the test of memory. */
const SECONDS = Number(process.env.GANGUELAB_LINE_SECONDS ?? 20);
const TRAINING_LUMPS = 150;
const DISTANCE_MM = 500;
const RIGS = [
  { beltSpeedMps: 0.2, imaging: { exposureUs: 500, gainDb: 0 }, simulator: { lumpsPerSecond: 1.25 } },
  { beltSpeedMps: 2, imaging: { exposureUs: 100, gainDb: 14 }, simulator: { lumpsPerSecond: 20 } },
].map((rig) => ({ ...rig, mmPerPixel: 0.1 }));

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]?.toFixed(1);
  return `least ${at(0)}, median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)} (${values.length})`;
}

function residentMb(hostPid) {
  const status = readFileSync(`/proc/${stationPidOf(hostPid)}/status`, 'utf8');
  return Math.round(Number(/VmRSS:\s+(\d+)/.exec(status)[1]) / 1024);
}

/** Each opening of a lane at the PLC, against the nearest due time announced for that lane. */
async function report(name, decisions, plc, speedMps) {
  const pulses = decisions.filter(({ ejection }) => ejection === 'scheduled').map(({ pulse }) => pulse);
  const dues = Map.groupBy(
    pulses.flatMap(({ lanes, time }) => lanes.map((lane) => ({ lane, dueMs: Date.parse(time) }))),
    ({ lane }) => lane,
  );
  const errors = (await plc.openings()).map(([atMs, lane]) =>
    dues
      .get(lane)
      .reduce((best, { dueMs }) => (Math.abs(atMs - dueMs) < Math.abs(best) ? atMs - dueMs : best), Infinity),
  );
  const placed = decisions.filter((decision) => decision.speedMps);
  const misses = placed.map((seen) => (DISTANCE_MM - seen.alongMm) * (speedMps / seen.speedMps - 1));
  console.log(
    [
      `${name}: latency in ms: ${spread(decisions.map(({ latencyMs }) => latencyMs))}`,
      `pulse at the PLC after its due time, in ms: ${spread(errors)}`,
      `error at the nozzles from the measured speed, in mm: ${spread(misses)}`,
      `gap between lumps in mm, which a double or a miss would upset: ${spread(gapsMm(placed, speedMps))}`,
    ].join('\n'),
  );
}

for (const settings of RIGS) {
  const { beltSpeedMps, simulator } = settings;
  const name = `belt at ${beltSpeedMps.toFixed(1)} m/s`;
  test.skipIf(NO_MODBUS_SERVER)(name, { timeout: 1000 * (SECONDS + 900) }, async () => {
    // A stepped camera at a low rate gives the same crops from fewer frames.
    const imaging = { ...settings.imaging, frameRateFps: beltSpeedMps < 1 ? 4 : 35 };
    const model = await simulatedModel({ ...settings, imaging }, TRAINING_LUMPS);
    const line = (rig, seconds) => ['line', '--model', model, '--rig', rigFile(rig), '--seconds', seconds];

    const [plc, path] = [await startPlc({ distanceMm: DISTANCE_MM }), join(scratchFolder(), 'decisions.jsonl')];
    const args = [...line({ ...settings, ejector: plc.setup }, SECONDS), '--eject', '--decisions', path, '--json'];
    const { child, stderr } = startCommand(args);
    const memoryMb = [];
    const sampling = setInterval(() => memoryMb.length < 10 && memoryMb.push(residentMb(child.pid)), 100 * SECONDS);
    console.log(`${name}: ${await text(child.stdout)}${await stderr}station memory in MB: ${memoryMb.join(' ')}`);
    clearInterval(sampling);
    await report(name, parseLines(readFileSync(path, 'utf8')), plc, beltSpeedMps);

    const foreign = { ...simulator, foreignShare: 1, clock: 'stepped', seed: 7 };
    const things = parseLines((await runCommand(line({ ...settings, imaging, simulator: foreign }, 8))).stdout);
    const reasons = Object.entries(Object.groupBy(things, ({ reason, label }) => reason ?? label));
    console.log(`${name}: foreign objects: ${reasons.map(([reason, some]) => `${some.length} ${reason}`).join(', ')}`);

    if (NO_BROWSER || beltSpeedMps < 1) return;
    const [shownPlc, folder] = [await startPlc({ distanceMm: DISTANCE_MM }), scratchFolder()];
    const page = await openPage((await startServer(['--rig', rigFile({ ...settings, ejector: shownPlc.setup })])).url);
    await visit(page, 'Line');
    await click(page, 'Model file');
    await pickPath(page, join(model, '..'), 'line.gmodel');
    await click(page, /^File/);
    await pickPath(page, folder, 'shown.jsonl');
    await click(page, 'Start belt and line');
    await page.locator('.el-switch:not(.is-disabled)').click();
    await page.waitForTimeout(15_000);
    console.log((await page.getByRole('region', { name: 'This run' }).innerText()).replace(/\s+/g, ' '));
    await click(page, 'Finish');
    const shown = parseLines(readFileSync(join(folder, 'shown.jsonl'), 'utf8'));
    await report(`${name}, on the screen`, shown, shownPlc, beltSpeedMps);
  });
}
