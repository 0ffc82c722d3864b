import { describe, expect, test } from 'vitest';
import { prepareRun } from '#core/experiment/prepare.ts';
import { drawSplit } from '#core/experiment/split.ts';
import { extractFeatures, partsOf } from '#core/features/extract.ts';
import { reduce } from '#core/learning/pipeline.ts';
import { fitSvm, svmScore } from '#core/learning/svm.ts';
import { seededRandom, shuffled } from '#core/random.ts';
import { decodeImageSync } from '#formats/image.ts';
import { namedRecipe, recipeSchema } from '#shared/recipe.ts';
import { realCrops } from '../models/real-crops.ts';
import { colourCrop, cropOf, EXTREME_CROPS } from '../support/crops.ts';
import { REAL_DATA } from '../support/folders.ts';
import { largestGap, oracle, readOracleFile } from '../support/oracle.ts';

const DEFAULT = namedRecipe('default');
const only = (families) =>
  recipeSchema.parse({ ...namedRecipe('default'), tone: null, surface: null, colour: null, clbp: null, ...families });
const ALL_NEW = only({ tone: {}, surface: {}, colour: {}, clbp: { scales: 4 }, glcm: {} });

test.each(oracle.families)('$family of $picture agrees with SciPy and scikit-image', ({ picture, family, values }) => {
  const features = extractFeatures(decodeImageSync(readOracleFile(picture)), only({ [family]: ALL_NEW[family] }));
  expect(largestGap(features, values)).toBeLessThan(1e-8);
});

test('a quarter turn or a flip changes no bit, and every feature is finite', () => {
  for (const crop of [colourCrop(1), colourCrop(2), ...EXTREME_CROPS]) {
    const features = extractFeatures(crop, ALL_NEW);
    const turned = cropOf((x, y, channel) => crop.pixels[3 * (200 * (199 - x) + y) + channel]);
    const flipped = cropOf((x, y, channel) => crop.pixels[3 * (200 * y + 199 - x) + channel]);
    expect(features.every(Number.isFinite)).toBe(true);
    expect(extractFeatures(turned, ALL_NEW)).toEqual(features);
    expect(extractFeatures(flipped, ALL_NEW)).toEqual(features);
  }
});

test('standardising and whitening agree with scikit-learn', () => {
  const { rows, lastWhitened, shares } = oracle.whitening;
  const indices = [...rows.keys()];
  const split = { train: indices.slice(0, 40), test: indices.slice(40), folds: [] };
  const { run } = prepareRun(rows, [], split, only({ surface: { scales: 2 } }));
  expect(
    largestGap(
      run.test.points.flatMap((point) => Array.from(point)),
      lastWhitened.flat(),
    ),
  ).toBeLessThan(1e-9);
  expect(largestGap(run.varianceShares, shares)).toBeLessThan(1e-9);
});

describe('a family on trial', () => {
  const samples = Array.from({ length: 200 }, (_, at) => ({ sign: at % 2 ? 1 : -1, lump: at % 20 }) as const);
  const signs = samples.map(({ sign }) => sign);
  const split = drawSplit(samples, { mode: 'lump', testShare: 0.3 }, 5, seededRandom(1));
  /** Noise, with each class moved by `shifts[family](crop)`. */
  function rowsWith(shifts, recipe = DEFAULT) {
    const random = seededRandom(2);
    return signs.map((sign, at) =>
      partsOf(recipe).flatMap(({ name, start, end }) =>
        Array.from({ length: end - start }, () => random() + sign * (shifts[name]?.(at) ?? 0)),
      ),
    );
  }
  const familiesFor = (shifts, recipe = DEFAULT) =>
    prepareRun(rowsWith(shifts, recipe), signs, split, recipe).run.families;
  const surface = () => 0.08;

  test('joins when it helps, and not otherwise', () => {
    expect(familiesFor({ surface })).toEqual(['tone', 'surface']);
    expect(familiesFor({ surface, colour: () => 0.3 })).toEqual(['tone', 'surface', 'colour']);
    expect(familiesFor({ surface, clbp: () => 0.2 })).toEqual(['tone', 'surface', 'clbp']);
  });

  test('gains nothing from the test crops', () => {
    expect(familiesFor({ surface, colour: (at) => (split.test.includes(at) ? 9 : 0) })).toEqual(['tone', 'surface']);
  });

  test('is used when the recipe has nothing else', () => {
    expect(familiesFor({}, only({ glcm: {} }))).toEqual(['glcm']);
  });

  test.each(['ifHelpful', 'always'] as const)('colour cannot throw a model of grey crops (use: %s)', (use) => {
    const recipe = { ...DEFAULT, colour: { use } };
    const { start, end } = partsOf(recipe)[2];
    const grey = rowsWith({ surface }).map((row) => row.fill(0, start, end));
    const { reduction } = prepareRun(grey, signs, split, recipe);
    const [plain, tinted] = reduce(reduction, [grey[0], [...grey[0]].fill(2, start, end)]);
    expect(largestGap(tinted, plain)).toBeLessThan(1e-9);
  });

  test('a feature that hardly varies is not blown up', () => {
    const rows = rowsWith({ surface }).map((row) => row.with(0, 4 + 1e-5 * row[0]));
    const [plain, moved] = reduce(prepareRun(rows, signs, split, DEFAULT).reduction, [rows[0], rows[0].with(0, 4.01)]);
    expect(largestGap(moved, plain)).toBeLessThan(0.02);
  });
});

test.skipIf(!REAL_DATA)(
  "on unseen real lumps it makes under half the paper's errors, and is at chance on shuffled labels",
  () => {
    const patches = realCrops();
    function errorRate(recipe, signs) {
      const features = patches.map(({ crop }) => extractFeatures(crop, recipe));
      const samples = signs.map((sign, at) => ({ sign, lump: patches[at].lump }));
      const isWrong = Array.from({ length: 30 }, (_, seed) => {
        const split = drawSplit(samples, { mode: 'lump', testShare: 0.3 }, 5, seededRandom(seed + 1));
        const { train, test: unseen } = prepareRun(features, signs, split, recipe).run;
        const svm = fitSvm(train, { c: 1, gamma: 1 / train.points[0].length }, 0.001);
        return unseen.points.map((point, at) => svmScore(svm, point) * unseen.signs[at] <= 0);
      }).flat();
      return isWrong.filter(Boolean).length / isWrong.length;
    }
    const signs = patches.map(({ label }) => (label === 'gangue' ? 1 : -1));
    expect(errorRate(DEFAULT, signs)).toBeLessThan(errorRate(namedRecipe('paper'), signs) / 2);
    expect(Math.abs(errorRate(DEFAULT, shuffled(signs, seededRandom(1))) - 0.5)).toBeLessThan(0.07);
  },
);
