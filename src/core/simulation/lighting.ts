import type { SimulatorSetup } from '#shared/rig/simulator.ts';
import { beltView } from './view.ts';

const FLICKER_HZ = 100;
const WARM_UP_S = 120;
/** How much more of a lamp's light falls at its own edge of the view than in the middle. */
const LAMP_SLOPE = 0.35;

/** What the lamps give over one exposure, relative to the usual ones, cold and steady. */
export function lampOutput(
  { lampPower, flicker, warmUpDrift }: SimulatorSetup,
  timeS: number,
  exposureUs: number,
): number {
  const halfPhase = (Math.PI * FLICKER_HZ * exposureUs) / 1e6;
  const ripple = (Math.sin(2 * Math.PI * FLICKER_HZ * timeS) * Math.sin(halfPhase)) / halfPhase;
  return lampPower * (1 + flicker * ripple) * (1 - warmUpDrift * (1 - Math.exp(-timeS / WARM_UP_S)));
}

/**
 * The light that reaches a pixel is its column's share times its row's; this gives one of the two.
 * The lamps stand on either side of the belt, the first at the lower pixel numbers.
 */
export function lightProfile(setup: SimulatorSetup, axis: 'x' | 'y', levels: readonly number[]): Float64Array {
  const { sensorWidthPx, sensorHeightPx, vignetting, unevenLights } = setup;
  const countPx = axis === 'x' ? sensorWidthPx : sensorHeightPx;
  const isAcross = beltView(setup).runsAlongX === (axis === 'y');
  const falloff = (Math.log(1 - vignetting) * countPx ** 2) / (sensorWidthPx ** 2 + sensorHeightPx ** 2);
  const [first, second] = [levels[0] * (1 + unevenLights), levels[1] * (1 - unevenLights)];
  return new Float64Array(countPx).map((_, pixel) => {
    const place = (2 * pixel + 1) / countPx - 1;
    const lamps = isAcross ? first + second + LAMP_SLOPE * place * (second - first) : 1;
    return lamps * Math.exp(falloff * place ** 2);
  });
}
