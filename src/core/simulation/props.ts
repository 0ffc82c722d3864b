import { clamp, roundUp } from '#shared/arithmetic.ts';
import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { randomBetween, seededRandom } from '../random.ts';
import { defocus, lensBlurPx, type Plane } from './blur.ts';
import type { SimulatorKernel } from './kernel.ts';
import type { Sprite } from './lump-sprites.ts';

/** What a technician holds under the camera. It does not move with the belt. */
export const PROPS = ['nothing', 'greyCard', 'target', 'lensCap'] as const;
export type Prop = (typeof PROPS)[number];

/** The target is a white card of a bank card's size. */
const TARGET_WIDTH_MM = 54;
const TARGET_LENGTH_MM = 85.6;
/** In levels of the scene, where typical coal is 36. */
const GREY_CARD_LEVEL = 110;
const TARGET_LEVEL = 230;
const CARD_GRAIN_LEVELS = 5;
const GRAIN_TILE_PX = 32_768;

/** A sprite in the middle of the view, as the lens sees it. */
function centred(
  kernel: SimulatorKernel,
  setup: SimulatorSetup,
  size: Plane,
  paint: (light: Uint8Array, cover: Uint8Array, plane: Plane) => void,
): Sprite {
  const lensPx = lensBlurPx(setup.defocusPx);
  const [widthPx, heightPx] = [size.widthPx, size.heightPx].map((sidePx) => roundUp(sidePx + 4 * lensPx, 8));
  const area = widthPx * heightPx;
  const { address, view } = kernel.allocate(Uint8Array, 2 * area);
  paint(view.subarray(0, area), view.subarray(area), { widthPx, heightPx });
  const bothPlanes = { widthPx, heightPx: 2 * heightPx };
  kernel.scoped(() => defocus(kernel, address, kernel.allocate(Uint8Array, 2 * area).address, bothPlanes, lensPx));
  const [leftPx, topPx] = [(setup.sensorWidthPx - widthPx) / 2, (setup.sensorHeightPx - heightPx) / 2];
  return { address, widthPx, heightPx, leftPx, topPx, warmth: 0 };
}

/** It fills the view, and has the fine grain of real card. */
export function greyCard(kernel: SimulatorKernel, setup: SimulatorSetup): Sprite {
  const random = seededRandom(setup.seed, 4);
  const grain = new Uint8ClampedArray(GRAIN_TILE_PX).map(
    () => GREY_CARD_LEVEL + randomBetween(-CARD_GRAIN_LEVELS, CARD_GRAIN_LEVELS, random),
  );
  const size = { widthPx: setup.sensorWidthPx, heightPx: setup.sensorHeightPx };
  return centred(kernel, setup, size, (light, cover, { widthPx, heightPx }) => {
    cover.fill(255);
    for (let y = 0; y < heightPx; y++) {
      const start = Math.floor(random() * (GRAIN_TILE_PX - widthPx));
      light.set(grain.subarray(start, start + widthPx), y * widthPx);
    }
  });
}

/** It lies askew, as a hand would leave it. */
export function target(kernel: SimulatorKernel, setup: SimulatorSetup): Sprite {
  const angle = randomBetween(-0.4, 0.4, seededRandom(setup.seed, 5));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [lengthPx, breadthPx] = [TARGET_LENGTH_MM / setup.mmPerPixel, TARGET_WIDTH_MM / setup.mmPerPixel];
  const sidePx = Math.hypot(lengthPx, breadthPx);
  return centred(kernel, setup, { widthPx: sidePx, heightPx: sidePx }, (light, cover, { widthPx, heightPx }) => {
    for (let at = 0; at < light.length; at++) {
      const x = (at % widthPx) - widthPx / 2;
      const y = Math.floor(at / widthPx) - heightPx / 2;
      const insidePx = Math.min(
        lengthPx / 2 - Math.abs(x * cos + y * sin),
        breadthPx / 2 - Math.abs(y * cos - x * sin),
      );
      const solid = clamp(insidePx + 0.5, 0, 1);
      light[at] = TARGET_LEVEL * solid;
      cover[at] = 255 * solid;
    }
  });
}
