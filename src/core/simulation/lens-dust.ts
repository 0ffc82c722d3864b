import { roundUp } from '#shared/arithmetic.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { randomBetween, seededRandom } from '../random.ts';
import type { SimulatorKernel } from './kernel.ts';
import type { Sprite } from './lump-sprites.ts';

/** Soft dark spots that keep their place in the picture. */
export function lensDust(kernel: SimulatorKernel, setup: SimulatorSetup): Sprite[] {
  const random = seededRandom(setup.seed, 2);
  return Array.from({ length: setup.lensDustSpots }, () => {
    const sidePx = roundUp(setup.sensorWidthPx * randomBetween(0.02, 0.05, random), 8);
    const darkest = 255 * randomBetween(0.15, 0.4, random);
    const block = kernel.allocate(Uint8Array, 2 * sidePx ** 2);
    const cover = block.view.subarray(sidePx ** 2);
    for (let index = 0; index < cover.length; index++) {
      const radius = 2 * Math.hypot((index % sidePx) / sidePx - 0.5, Math.floor(index / sidePx) / sidePx - 0.5);
      cover[index] = darkest * Math.max(0, 1 - radius ** 2) ** 2;
    }
    const leftPx = Math.floor(random() * (setup.sensorWidthPx - sidePx));
    const topPx = Math.floor(random() * (setup.sensorHeightPx - sidePx));
    return { address: block.address, widthPx: sidePx, heightPx: sidePx, leftPx, topPx, warmth: 0 };
  });
}
