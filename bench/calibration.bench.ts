import { expect, test } from 'vitest';
import { calibrateFlawed, TRUTH_LIMITS } from '../test/calibration/rigs.ts';
import { ganguelab } from '../test/support/cli.ts';
import { newProjectPath } from '../test/support/pictures.ts';
import { timed } from './measure.ts';

const [FIRST_SEED, RIGS] = [101, 50];
const FULL_SIZE = { sensorWidthPx: 2448, sensorHeightPx: 2048 };

test('seeded rigs with hidden flaws, every tenth at full size', { timeout: 1_800_000 }, async () => {
  const seeds = Array.from({ length: RIGS }, (_, index) => FIRST_SEED + index);
  const worst = Object.fromEntries(Object.keys(TRUTH_LIMITS).map((name) => [name, 0]));
  const work = async () => {
    for (let seed; (seed = seeds.shift());) {
      const { failed, truth = {} } = await calibrateFlawed(seed, 8, seed % 10 === 0 ? FULL_SIZE : {});
      expect.soft(failed, `seed ${seed}`).toEqual([]);
      for (const [name, value] of Object.entries<number>(truth)) {
        worst[name] = Math.max(worst[name], value);
        expect.soft(value, `${name} of seed ${seed}`).toBeLessThanOrEqual(TRUTH_LIMITS[name]);
      }
    }
  };
  await Promise.all([work(), work()]);
  console.log(`The worst of ${RIGS} rigs:`, worst);
});

test('whole commands, on the full-size rig and a real clock', async () => {
  const args = ['calibrate', '--project', newProjectPath(), '--rig', 'simulated'];
  for (const more of [[], ['--daily']]) {
    expect((await timed(`calibrate ${more}`, () => ganguelab([...args, ...more]))).passed).toBe(true);
  }
});
