import { seededRandom } from '../random.ts';
import { Q15_ONE } from './kernel.ts';

/** At 0 dB: about 10,000 electrons fill a pixel. */
const ELECTRONS_PER_LEVEL = 40;
const READ_NOISE_LEVELS = 0.45;
/** The fixed-point units of developRow. */
export const SIGNAL_PER_LEVEL = 32;
const SCENE_SCALE = 128;
const DEVIATE_SCALE = 4096;
const SPREAD_PER_LEVEL = (SIGNAL_PER_LEVEL * Q15_ONE) / DEVIATE_SCALE;

export function normalDeviates(count: number, seed: number): Int16Array {
  const random = seededRandom(seed, 3);
  return new Int16Array(count).map(() =>
    Math.round(DEVIATE_SCALE * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())),
  );
}

/** Two tangents to the spread of shot and read noise against signal, lowered to straddle it: base and slope of each. */
export function noiseLines(gain: number): number[] {
  return [10, 100].flatMap((level) => {
    const spread = Math.sqrt((READ_NOISE_LEVELS * gain) ** 2 + (gain * level) / ELECTRONS_PER_LEVEL);
    const slope = gain / ELECTRONS_PER_LEVEL / (2 * spread);
    const scale = 0.96 * SPREAD_PER_LEVEL;
    return [scale * (spread - slope * level), (scale * slope * Q15_ONE) / SIGNAL_PER_LEVEL];
  });
}

/** Grey levels for each level of the scene, as a whole-number boost and the Q15 gain that goes with it. */
export function splitGain(levelsPerScene: number): { gainQ15: number; boost: number } {
  const gain = Math.min(1024, (levelsPerScene * SIGNAL_PER_LEVEL) / SCENE_SCALE);
  const boost = Math.max(1, Math.ceil(gain));
  return { gainQ15: (Q15_ONE * gain) / boost, boost };
}
