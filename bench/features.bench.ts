import { join } from 'node:path';
import { expect, test } from 'vitest';
import { extractFeatures } from '#core/features/extract.ts';
import { pipelineToOnnx } from '#formats/onnx/index.ts';
import { namedRecipe } from '#shared/recipe.ts';
import { fitPipeline, runInOnnxRuntime } from '../test/onnx/pipelines.ts';
import { ganguelab } from '../test/support/cli.ts';
import { colourCrop } from '../test/support/crops.ts';
import { PYTHON, REAL_DATA } from '../test/support/folders.ts';
import { classFolders } from '../test/support/pictures.ts';
import { cpuTimed, timed } from './measure.ts';

const RECIPES = ['paper', 'default'] as const;
const crops = Array.from({ length: 300 }, (_, seed) => colourCrop(seed));

test.each([
  ...(REAL_DATA ? [['300 real patches', () => join(REAL_DATA!, 'coal-gangue-300')] as const] : []),
  ['3000 drawn textures', () => classFolders(1500)] as const,
])('the features command on %s, from cold', async (name, makeFolder) => {
  const folder = makeFolder();
  for (const recipe of RECIPES) {
    const { msPerCrop } = await timed(`${name}, ${recipe}`, () => ganguelab(['features', folder, '--recipe', recipe]));
    console.log({ msPerCrop });
    expect(msPerCrop).toBeGreaterThan(0);
  }
});

test.each(RECIPES)('%s on colour crops, in CPU time', (name) => {
  const recipe = namedRecipe(name);
  const [features, seconds] = cpuTimed(() => crops.map((crop) => extractFeatures(crop, recipe)));
  console.log(name, { cpuMsPerCrop: (1000 * seconds) / crops.length });
  expect(features).toHaveLength(crops.length);
});

test.skipIf(!PYTHON).each(RECIPES)('%s in ONNX Runtime, on one thread', (name) => {
  const signs = crops.map(({ pixels }) => (pixels[0] > pixels[1] ? 1 : -1));
  const pipeline = fitPipeline(namedRecipe(name), crops, signs);
  const [fileKb, exportSeconds] = cpuTimed(() => pipelineToOnnx(pipeline).length / 1000);
  const { scores, cpuMsPerCrop } = runInOnnxRuntime(pipeline, crops);
  console.log(name, { exportSeconds, fileKb, cpuMsPerCrop });
  expect(scores).toHaveLength(crops.length);
});
