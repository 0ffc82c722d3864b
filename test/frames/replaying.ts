import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '#core/random.ts';
import * as codec from '#formats/image.ts';
import { openReplayCamera } from '#rig/camera/replay.ts';
import { REAL_DATA, scratchFolder } from '../support/folders.ts';
import { beltTile, type BELTS } from './belts.ts';
import { startLoop } from './loops.ts';
import { inRows, largestSquarePx, readCutouts, Recording, turnedCutout } from './recording.ts';

/** Saves a recording as PNG files, replays the folder to its end, and checks each finding against the truth. */
export async function replay(recording: Recording, stepPx: number) {
  const folder = scratchFolder();
  for (let index = 0; index * stepPx < recording.lengthPx; index++) {
    writeFileSync(join(folder, `frame ${index}.png`), codec.encodePng(recording.imageAt(index * stepPx)));
  }
  const camera = openReplayCamera({ driver: 'replay', folder }, codec);
  const grab = camera.grab.bind(camera);
  let heldFrames = 0;
  camera.grab = (target, timeoutMs) => {
    const info = grab(target, timeoutMs);
    if (info && !camera.playing) heldFrames++;
    return info;
  };
  const results: ReturnType<Recording['truthOf']>[] = [];
  const { loop, states, watch, until } = startLoop(
    () => camera,
    {},
    (finding) => results.push(recording.truthOf(finding, (finding.frameNumber - heldFrames) * stepPx)),
  );
  await watch();
  await until(() => states.at(-1)!.watch === 'off');
  loop.close();
  rmSync(folder, { recursive: true });
  return { results, ending: states.at(-1)!.problem };
}

/** Replays `count` real cut-outs, taken in turn, on a belt of their own brightness. */
export async function replayCutouts(belt: keyof typeof BELTS, count: number, seed: number) {
  const random = seededRandom(seed);
  const cutouts = readCutouts(join(REAL_DATA!, 'lump-cutouts'));
  const stride = 13;
  const sprites = Array.from({ length: count }, (_, index) =>
    turnedCutout(cutouts[((seed * count + index) * stride) % cutouts.length], random),
  );
  const lumps = inRows(sprites, 2048, random);
  const { results } = await replay(new Recording(beltTile(belt), lumps), 450);
  return { results, lumps: lumps.map((lump) => ({ lump, squarePx: largestSquarePx(lump) })) };
}
