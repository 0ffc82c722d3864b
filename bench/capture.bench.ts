// Automatic capture at full size and rate.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openSimulatedCamera } from '#rig/simulator/camera.ts';
import { SimulatedWorld } from '#rig/simulator/world.ts';
import { simulatorSetupSchema } from '#shared/rig/simulator.ts';
import { click, NO_BROWSER, openPage, shown } from '../test/support/browser.ts';
import { startCommand, startServer } from '../test/support/cli.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { buildMvsStandIn, controlMvsStandIn, NO_MVS_STAND_IN } from '../test/support/mvs-stand-in.ts';
import { connectPage } from '../test/support/page-link.ts';
import { newProjectPath } from '../test/support/pictures.ts';
import { rigFile } from '../test/support/rigs.ts';
import { SECONDS, watchMemory } from './measure.ts';

const [WIDTH_PX, HEIGHT_PX, STEP_PX] = [2448, 2048, 56];

/** A long picture of simulated belt and lumps, made as a line camera would, for the stand-in to scroll. */
function writeStrip(slices) {
  const world = new SimulatedWorld(simulatorSetupSchema.parse({ clock: 'stepped' }));
  const [camera, frame] = [openSimulatedCamera(world), new Uint8Array(WIDTH_PX * HEIGHT_PX * 3)];
  const stripWidthPx = slices * STEP_PX;
  const strip = new Uint8Array(stripWidthPx * HEIGHT_PX);
  world.change({ driveMps: (STEP_PX * 35) / 10_000 });
  world.pour('mixed', Math.floor(slices / 28) - 6);
  for (let slice = slices - 1; slice >= 0; slice--) {
    camera.grab(frame, 100);
    for (let row = 0; row < HEIGHT_PX; row++) {
      strip.set(
        frame.subarray(row * WIDTH_PX + 1200, row * WIDTH_PX + 1200 + STEP_PX),
        row * stripWidthPx + slice * STEP_PX,
      );
    }
  }
  const path = join(scratchFolder(), 'strip.raw');
  writeFileSync(path, strip);
  return { path, stripWidthPx };
}

test('ganguelab capture, simulated', async () => {
  const args = [
    '--project',
    newProjectPath(),
    '--rig',
    'simulated',
    '--label',
    'coal',
    '--count',
    Math.ceil(1.25 * SECONDS),
  ];
  const { child, exited } = startCommand(['capture', ...args, '--json']);
  const megabytes = watchMemory(child.pid);
  console.log('simulator', (await child.stdout.toArray()).join('').trim(), `MB: ${megabytes}`);
  expect(await exited).toBe(0);
});

test.skipIf(NO_MVS_STAND_IN || NO_BROWSER)('the MVS driver on its stand-in, with the Capture screen open', async () => {
  const [{ path, stripWidthPx }, camera] = [writeStrip(1200), controlMvsStandIn(scratchFolder())];
  camera.set({ stripWidthPx, stepXPx: 0, stepYPx: 0 });
  const rig = rigFile({ camera: { driver: 'mvs', libraryPath: buildMvsStandIn() }, mmPerPixel: 0.1 });
  const { url, child } = await startServer(['--rig', rig], { ...camera.env, MVS_STAND_IN_STRIP: path });
  const [page, station] = [await openPage(url), await connectPage(url)];
  await click(page, 'Start belt and capture');
  await expect.poll(() => station.rig?.watch, { timeout: 30_000 }).toBe('watching');
  camera.set({ stripWidthPx, stepXPx: STEP_PX, stepYPx: 0 });
  await page.evaluate(() => {
    const draw = CanvasRenderingContext2D.prototype.putImageData;
    globalThis.previews = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      globalThis.previews++;
      draw.apply(this, args);
    };
  });
  const megabytes = watchMemory(child.pid);
  await delay(SECONDS * 1000);
  const previewFps = (await page.evaluate(() => globalThis.previews)) / SECONDS;
  await click(page, 'Finish tray');
  await shown(page, 'Start belt and capture');
  const { tray } = station.rig;
  console.log('stand-in', JSON.stringify({ ...tray, fps: tray.frames / tray.seconds, previewFps }), `MB: ${megabytes}`);
  expect(camera.violations()).toEqual([]);
});
