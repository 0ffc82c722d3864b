import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { test } from 'vitest';
import { gapsMm, parseLines, simulatedModel } from '../test/line/models.ts';
import { NO_BROWSER } from '../test/support/browser.ts';
import { runCommand, startCommand, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { NO_MODBUS_SERVER, startPlc } from '../test/support/modbus-server.ts';
import { connectPage } from '../test/support/page-link.ts';
import { rigFile } from '../test/support/rigs.ts';
import { SECONDS, spread, watchMemory } from './measure.ts';
import { showUndriven } from './plain-browser.ts';

const TRAINING_LUMPS = 150;
const MOST_SECONDS_ON_SCREEN = 120;
const BROWSER_START_MS = 3000;
const DISTANCE_MM = 500;
const RIGS = [
  { beltSpeedMps: 0.2, imaging: { exposureUs: 500, gainDb: 0 }, simulator: { lumpsPerSecond: 1.25 } },
  { beltSpeedMps: 2, imaging: { exposureUs: 100, gainDb: 14 }, simulator: { lumpsPerSecond: 20 } },
].map((rig) => ({ ...rig, mmPerPixel: 0.1 }));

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
    const memoryMb = watchMemory(child.pid);
    console.log(`${name}: ${await text(child.stdout)}${await stderr}station memory in MB: ${memoryMb.join(' ')}`);

    await report(name, parseLines(readFileSync(path, 'utf8')), plc, beltSpeedMps);

    const foreign = { ...simulator, foreignShare: 1, clock: 'stepped', seed: 7 };
    const things = parseLines((await runCommand(line({ ...settings, imaging, simulator: foreign }, 8))).stdout);
    const reasons = Object.entries(Object.groupBy(things, ({ reason, label }) => reason ?? label));
    console.log(`${name}: foreign objects: ${reasons.map(([reason, some]) => `${some.length} ${reason}`).join(', ')}`);

    if (NO_BROWSER || beltSpeedMps < 1) return;
    const [shownPlc, decisionsPath] = [
      await startPlc({ distanceMm: DISTANCE_MM }),
      join(scratchFolder(), 'shown.jsonl'),
    ];
    const { url } = await startServer(['--rig', rigFile({ ...settings, ejector: shownPlc.setup })]);
    const [attach, station] = [await showUndriven(`${url}#line`), await connectPage(url)];
    await delay(BROWSER_START_MS);
    await station.call('line.start', { model, decisionsPath, startBelt: true, eject: true });
    await delay(1000 * Math.min(SECONDS, MOST_SECONDS_ON_SCREEN));
    console.log(`${name}, on the screen:`, JSON.stringify((await station.call('line.finish')).totals));
    await (await attach()).getByRole('listitem').first().waitFor();
    const shown = parseLines(readFileSync(decisionsPath, 'utf8'));
    await report(`${name}, on the screen`, shown, shownPlc, beltSpeedMps);
  });
}
