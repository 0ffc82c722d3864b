import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractFeatures } from '#core/features/extract.ts';
import { labelOfScore, reduce, scoreCrop } from '#core/learning/pipeline.ts';
import { svmToLibsvm } from '#formats/libsvm-model.ts';
import { namedRecipe, recipeSchema } from '#shared/recipe.ts';
import { colourCrop, EXTREME_CROPS, realCrops } from '../support/crops.ts';
import { PYTHON, REAL_DATA, scratchFolder } from '../support/folders.ts';
import { largestGap } from '../support/oracle.ts';
import { fitPipeline, runInOnnxRuntime } from './pipelines.ts';

const colourCrops = Array.from({ length: 40 }, (_, seed) => colourCrop(seed));
const fittedTo = (recipe, crops) =>
  fitPipeline(
    recipe,
    crops,
    crops.map((_, at) => (at % 2 ? 1 : -1)),
  );

function expectSameAnswers(pipeline, crops) {
  const result = runInOnnxRuntime(pipeline, crops);
  const scores = crops.map((crop) => scoreCrop(pipeline, crop));
  expect(largestGap(result.scores, scores)).toBeLessThan(1e-5);
  expect(result.scores.map(labelOfScore)).toEqual(scores.map(labelOfScore));
  return result;
}

describe.skipIf(!PYTHON)('ONNX Runtime', () => {
  const always = { use: 'always' };
  test.each([
    { medianPx: 1, tone: {}, surface: {}, colour: always, clbp: { ...always, scales: 4 }, glcm: always, whiten: true },
    { medianPx: 3, tone: { tailPercent: 1 }, hog: { cellPx: 45, blockCells: 3, bins: 7 }, lbp: { operator: 'basic' } },
    { medianPx: 7, surface: { scales: 1 }, hog: { gamma: 1, bins: 4, blockCells: 1 }, lbp: { radiusPx: 3 } },
    { medianPx: 1, hog: { gamma: 0.1, cellPx: 8, bins: 2 }, lbp: { points: 4 }, scaling: 'standard' },
    { medianPx: 1, hog: { cellPx: 200, bins: 18, blockCells: 1 }, lbp: { radiusPx: 4 }, varianceKept: 0.1 },
    { hog: null, lbp: { radiusPx: 1 } },
  ])('gives the same scores under %j', (settings) => {
    const crops = [...EXTREME_CROPS, ...colourCrops];
    const pipeline = fittedTo(recipeSchema.parse(settings), crops.slice(0, -10));
    const { ports, domains, scoresOfNone } = expectSameAnswers(pipeline, crops);
    expect(scoresOfNone).toEqual([]);
    expect(domains).toEqual(['']);
    expect(ports).toEqual([
      ['crop', 'tensor(uint8)', ['N', 200, 200, 3]],
      ['score', 'tensor(float)', ['N']],
    ]);
  });

  test.skipIf(!REAL_DATA).each(['paper', 'default'] as const)('agrees on real crops under %s', (name) => {
    const [coal, gangue] = [realCrops('coal-gangue-300/coal'), realCrops('coal-gangue-300/gangue')];
    const signs = [...coal.map(() => -1), ...gangue.map(() => 1)];
    const pipeline = fitPipeline(namedRecipe(name), [...coal, ...gangue], signs);
    expectSameAnswers(pipeline, [...coal, ...gangue, ...realCrops('belt-coal'), ...EXTREME_CROPS]);
  });
});

test.skipIf(spawnSync('svm-predict').error)("LIBSVM's svm-predict gives the same labels and decision values", () => {
  const pipeline = fittedTo(namedRecipe('default'), colourCrops.slice(0, 20));
  const scores = colourCrops.map((crop) => scoreCrop(pipeline, crop));
  const points = reduce(
    pipeline,
    colourCrops.map((crop) => extractFeatures(crop, pipeline.recipe)),
  );
  const cwd = scratchFolder();
  const lines = points.map((point) => `0 ${Array.from(point, (value, axis) => `${axis + 1}:${value}`).join(' ')}\n`);
  writeFileSync(join(cwd, 'points'), lines.join(''));
  const predict = (model) => {
    writeFileSync(join(cwd, 'model'), model);
    execFileSync('svm-predict', ['points', 'model', 'answers'], { cwd });
    return readFileSync(join(cwd, 'answers'), 'utf8').trim().split('\n').map(Number);
  };
  const model = svmToLibsvm(pipeline);
  expect(predict(model)).toEqual(scores.map(Math.sign));
  // Called a regression, the same model makes svm-predict print its decision values.
  expect(largestGap(predict(model.replace('c_svc', 'epsilon_svr')), scores)).toBeLessThan(1e-5);
});
