import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { prepareRun } from '#core/experiment/prepare.ts';
import { drawSplit } from '#core/experiment/split.ts';
import { seededRandom } from '#core/random.ts';
import { tuningSchema } from '#shared/experiment.ts';
import { namedRecipe } from '#shared/recipe.ts';
import { claimsDifference } from '../test/experiments/twins.ts';
import { REAL_FOLDER, realCrops } from '../test/models/real-crops.ts';
import { ganguelab } from '../test/support/cli.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';
import { projectFrom } from '../test/support/pictures.ts';
import { LARGE_CROPS, timed, timedWithPeak } from './measure.ts';
import { largeFolder } from './patches.ts';

async function timeEverything(project, runs) {
  const out = scratchFolder();
  await timedWithPeak(['train', '--project', project, '--out', join(out, 'model.gmodel')]);
  await timed('export', () => ganguelab(['export', '--project', project, '--out', join(out, 'pictures')]));
  await timed(`compare svm,quick, ${runs} runs`, () =>
    ganguelab(['compare', '--project', project, '--methods', 'svm,quick', '--runs', runs]),
  );
  for (const format of ['html', 'pdf', 'xlsx', 'png', 'csv']) {
    const name = `report ${format}${format === 'html' ? ', with the landscape and learning curve' : ''}`;
    const { files } = await timed(name, () =>
      ganguelab(['report', '--project', project, '--out', join(out, `r.${format}`)]),
    );
    expect(files).not.toEqual([]);
  }
}

describe.skipIf(!REAL_DATA)('comparing, training and reporting', () => {
  test("the paper's experiment", async () => {
    const project = await projectFrom(REAL_FOLDER);
    const args = ['compare', '--project', project, '--recipe', 'paper', '--split', 'random'];
    const { methods, seconds } = await timed('four methods, 30 runs', () => ganguelab(args));
    console.log(
      seconds,
      Object.entries(methods).map(
        ([name, one]) =>
          `${name}: ${one.testAccuracy.mean.toFixed(4)}, ${one.distinctEvaluations} distinct, ${one.seconds.toFixed(1)} s`,
      ),
    );
    expect(methods.ga.evaluations).toBe(600_000);
  });

  test('300 crops', async () => timeEverything(await projectFrom(REAL_FOLDER), 30));

  test(`${LARGE_CROPS} crops`, async () => timeEverything(await projectFrom(largeFolder(LARGE_CROPS)), 3), 1_200_000);

  test('false claims between two copies of one method', async () => {
    const { features } = await ganguelab(['features', REAL_FOLDER, '--recipe', 'paper']);
    const patches = realCrops();
    const samples = patches.map(({ label, lump }) => ({ sign: label === 'gangue' ? 1 : -1, lump }));
    const [points, signs] = [patches.map(({ file }) => features[file]), samples.map(({ sign }) => sign)];
    // So few candidates that the copies really differ from run to run.
    const tuning = tuningSchema.parse({ gwo: { population: 4, iterations: 2 } });
    for (const mode of ['lump', 'random']) {
      const runs = Array.from({ length: 300 }, (_, seed) => {
        const split = drawSplit(samples, { mode, testShare: 0.3 }, 5, seededRandom(seed));
        return prepareRun(points, signs, split, namedRecipe('paper')).run;
      });
      for (const length of [3, 30]) {
        const trials = 3000 / length / (length === 3 ? 5 : 1);
        const claims = Array.from({ length: trials }, (_, trial) => {
          const first = (trial * length) % runs.length;
          return claimsDifference(runs.slice(first, first + length), 'gwo', tuning, 100 * trial);
        }).filter(Boolean).length;
        console.log(`${mode} split, ${length} runs: ${claims} false claims in ${trials} comparisons`);
        expect(claims / trials).toBeLessThanOrEqual(0.05);
      }
    }
  });
});
