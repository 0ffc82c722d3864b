import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepareRun } from '#core/experiment/prepare.ts';
import { drawSplit } from '#core/experiment/split.ts';
import { seededRandom } from '#core/random.ts';
import { namedRecipe } from '#shared/recipe.ts';

const crops = (count, sign, lump = null) => Array(count).fill({ sign, lump });
const draw = (samples, mode, seed = 1) => drawSplit(samples, { mode, testShare: 0.3 }, 5, seededRandom(seed));
const gangueIn = (samples, indices) => indices.filter((index) => samples[index].sign > 0).length;

test.each(['lump', 'random'])('300 crops with no lump give 210 and 90, stratified (%s)', (mode) => {
  const samples = [...crops(150, -1), ...crops(150, 1)];
  const { train, test, folds } = draw(samples, mode);
  expect([train.length, test.length, gangueIn(samples, test)]).toEqual([210, 90, 45]);
  for (let fold = 0; fold < 5; fold++) {
    const held = train.filter((_, at) => folds[at] === fold);
    expect([held.length, gangueIn(samples, held)]).toEqual([42, 21]);
  }
  expect(draw(samples, mode).test).toEqual(test);
  expect(draw(samples, mode, 2).test).not.toEqual(test);
});

test('by lump, every crop is used once, no lump is divided, and both classes stay near 7:3', () => {
  const lump = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(12), fc.boolean());
  fc.assert(
    fc.property(fc.array(lump, { minLength: 20, maxLength: 60 }), fc.nat(), (lumps, seed) => {
      const samples = lumps.flatMap(([main, other, intergrown], id) => {
        const sign = id % 2 ? 1 : -1;
        return [...crops(main, sign, id), ...crops(intergrown ? other : 0, -sign, id)];
      });
      const { train, test, folds } = draw(samples, 'lump', seed);
      expect([...train, ...test].sort((a, b) => a - b)).toEqual([...samples.keys()]);
      const places = [
        ...train.map((at, k) => `${samples[at].lump} ${folds[k]}`),
        ...test.map((at) => samples[at].lump),
      ];
      expect(new Set(places).size).toBe(lumps.length);
      expect(Math.abs(test.length / samples.length - 0.3)).toBeLessThan(0.05);
      expect(Math.abs(gangueIn(samples, test) / gangueIn(samples, [...samples.keys()]) - 0.3)).toBeLessThan(0.08);
    }),
  );
});

test('with few lumps, seeds give different splits and every lump gets its turn to be tested', () => {
  const sizes = [
    [20, 12],
    [20, 14],
    [20, 14],
    [5, 14],
    [20, 14],
    [11, 10],
    [2, 14],
    [15, 3],
    [19, 14],
    [6, 14],
    [12, 0],
    [0, 14],
  ];
  const samples = sizes.flatMap(([coal, gangue], lump) => [...crops(coal, -1, lump), ...crops(gangue, 1, lump)]);
  const tested = Array.from(
    { length: 200 },
    (_, seed) => new Set(draw(samples, 'lump', seed).test.map((at) => samples[at].lump)),
  );
  expect(new Set(tested.slice(0, 30).map((lumps) => [...lumps].join())).size).toBeGreaterThan(20);
  for (const lump of sizes.keys()) expect(tested.filter((lumps) => lumps.has(lump)).length).toBeGreaterThan(25);
});

test.each([
  [[], /no coal or gangue crops/],
  [crops(40, 1), /Only one class .*0 coal and 40 gangue/],
  [[...crops(6, -1), ...crops(40, 1)], /Too few crops.*6 coal.*at least 7/],
  [[...crops(20, -1, 1), ...crops(20, -1, 2), ...crops(40, 1)], /Too few lumps.*2 with coal/],
])('what cannot be split is refused with the cause (%#)', (samples, message) => {
  expect(() => draw(samples, 'lump')).toThrow(message);
});

test('nothing that is fitted depends on the test crops', () => {
  const random = seededRandom(1);
  const samples = [...crops(30, -1), ...crops(30, 1)];
  const signs = samples.map(({ sign }) => sign);
  const features = samples.map(() => Array.from({ length: 72 }, random));
  const split = draw(samples, 'random');
  const spoiled = features.map((row, at) => (split.test.includes(at) ? row.map((value) => 1000 * value) : row));
  const [clean, changed] = [features, spoiled].map((rows) => prepareRun(rows, signs, split, namedRecipe('paper')));
  expect(changed.reduction).toEqual(clean.reduction);
  expect({ ...changed.run, test: 0 }).toEqual({ ...clean.run, test: 0 });
});
