// The paper's experiment and features, side by side with a Python script on scikit-image and LIBSVM.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ganguelab } from '../test/support/cli.ts';
import { PYTHON, REAL_DATA } from '../test/support/folders.ts';
import { largestGap } from '../test/support/oracle.ts';
import { projectFrom } from '../test/support/pictures.ts';
import { stopwatch } from './measure.ts';

const { GANGUELAB_PEER: PEER, BENCH_RUNS: RUNS = '4' } = process.env;

describe.skipIf(!REAL_DATA || !PYTHON || !PEER)('beside the peer', () => {
  const folder = join(REAL_DATA ?? '', 'coal-gangue-300');
  const peer = async (job, ...args) =>
    JSON.parse((await promisify(execFile)(PYTHON!, [PEER!, job, folder, ...args], { maxBuffer: 1e8 })).stdout);

  test('features', async () => {
    const [ours, theirs] = [await ganguelab(['features', folder, '--recipe', 'paper']), await peer('features')];
    const gap = Math.max(
      ...Object.entries(theirs.features).map(([file, values]) => largestGap(ours.features[file], values)),
    );
    console.log('features', {
      ourMs: ours.msPerCrop,
      peerMs: theirs.msPerCrop,
      times: theirs.msPerCrop / ours.msPerCrop,
      gap,
    });
    expect(gap).toBeLessThan(0.003);
  });

  test('the four methods', async () => {
    const project = await projectFrom(folder);
    const ours = await stopwatch(() =>
      ganguelab(['compare', '--project', project, '--recipe', 'paper', '--split', 'random', '--runs', RUNS]),
    );
    const theirs = await stopwatch(() => peer('compare', '--engine', 'libsvm', '--runs', RUNS));
    for (const [name, { result, ms }] of Object.entries({ ours, theirs })) {
      const figures = Object.entries(result.methods).map(
        ([method, one]) => `${method} ${one.testAccuracy.mean.toFixed(4)} (${one.distinctEvaluations})`,
      );
      console.log(name, `${(ms / 1000).toFixed(2)} s`, figures.join(', '));
    }
    console.log(`${RUNS} runs: ${(theirs.ms / ours.ms).toFixed(1)} times as fast`);
    expect(Object.keys(ours.result.methods)).toEqual(Object.keys(theirs.result.methods));
  });
});
