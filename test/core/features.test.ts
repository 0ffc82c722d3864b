import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { denoisedGrey } from '#core/features/denoise.ts';
import { extractFeatures } from '#core/features/extract.ts';
import { featureKernel } from '#core/features/kernel.ts';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync } from '#formats/image.ts';
import { namedRecipe, recipeSchema } from '#shared/recipe.ts';
import { cropOf } from '../support/crops.ts';
import { largestGap, oracle, readOracleFile } from '../support/oracle.ts';

const noise = (seed: number, levels = 256) => {
  const random = seededRandom(seed);
  let grey = 0;
  return cropOf(
    (_x, _y, channel) => (grey = channel ? grey : Math.floor(random() * levels) * Math.floor(255 / (levels - 1))),
  );
};
const valueOf = (crop, x, y) => crop.pixels[3 * (y * 200 + x)];
const denoised = (crop, size) => featureKernel().scoped(() => denoisedGrey(crop, size).view.slice());

test.each(oracle.features)('$picture under $recipe agrees with scikit-image', ({ picture, recipe, values }) => {
  const features = extractFeatures(decodeImageSync(readOracleFile(picture)), recipeSchema.parse(recipe));
  expect(largestGap(features, values)).toBeLessThan(0.003);
});

test.each([3, 5, 7])('median %i is the middle of the sorted window, with edge pixels repeated', (size) => {
  const crop = noise(size);
  const inside = (value) => Math.min(199, Math.max(0, value - (size >> 1)));
  const expected = Uint8Array.from({ length: 200 * 200 }, (_, at) => {
    const window = Uint8Array.from({ length: size * size }, (_, k) =>
      valueOf(crop, inside((at % 200) + (k % size)), inside(Math.floor(at / 200) + Math.floor(k / size))),
    );
    return window.sort()[window.length >> 1];
  });
  expect(largestGap(denoised(crop, size), expected)).toBe(0);
});

test('basic LBP reads the eight neighbours clockwise from the top left', () => {
  const crop = noise(1);
  const grey = denoised(crop, 5);
  const expected = new Float64Array(256);
  for (let y = 1; y < 199; y++) {
    for (let at = y * 200 + 1; at < y * 200 + 199; at++) {
      const bits = [-201, -200, -199, 1, 201, 200, 199, -1].map((step) => Number(grey[at + step] >= grey[at]));
      expected[parseInt(bits.join(''), 2)] += 1 / 198 ** 2;
    }
  }
  const recipe = recipeSchema.parse({ hog: null, lbp: { operator: 'basic' } });
  expect(largestGap(extractFeatures(crop, recipe), expected)).toBeLessThan(1e-12);
});

test('circular LBP is exactly the same after a quarter turn, however many ties there are', () => {
  const settings = [fc.nat(), fc.constantFrom(2, 4, 256), fc.integer({ min: 1, max: 4 })] as const;
  fc.assert(
    fc.property(...settings, (seed, levels, radiusPx) => {
      const crop = noise(seed, levels);
      const recipe = recipeSchema.parse({ medianPx: 3, hog: null, lbp: { radiusPx } });
      const turned = cropOf((x, y) => valueOf(crop, y, 199 - x));
      expect(extractFeatures(turned, recipe)).toEqual(extractFeatures(crop, recipe));
    }),
    { numRuns: 12 },
  );
});

test('a blank crop has no gradients, and every LBP tie counts as 1', () => {
  const features = extractFeatures(
    cropOf(() => 77),
    namedRecipe('paper'),
  );
  expect([...features]).toEqual([...Array(71).fill(0), 1]);
});

test.each([
  [{ hog: null, lbp: null }, /The recipe needs/],
  [{ hog: { cellPx: 101 } }, /wider than the 200 px crop/],
])('the recipe %j is refused', (recipe, message) => {
  expect(() => extractFeatures(noise(1), recipeSchema.parse(recipe))).toThrow(message);
});
