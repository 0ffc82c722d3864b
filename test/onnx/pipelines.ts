import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareRun } from '#core/experiment/prepare.ts';
import { extractFeatures } from '#core/features/extract.ts';
import { fitSvm } from '#core/learning/svm.ts';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync } from '#formats/image.ts';
import { pipelineToOnnx } from '#formats/onnx/index.ts';
import { PYTHON, REAL_DATA, scratchFolder } from '../support/folders.ts';

export function cropOf(valueAt: (x: number, y: number, channel: number) => number) {
  const pixels = new Uint8Array(200 * 600);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = valueAt(Math.floor(at / 3) % 200, Math.floor(at / 600), at % 3);
  return { widthPx: 200, heightPx: 200, pixels };
}

/** Waves under noise, in a colour, grain and contrast that the seed draws. */
export function colourCrop(seed: number) {
  const random = seededRandom(seed);
  const [across, down, waves, noise] = [random(), random(), 30 * random(), 60 * random()];
  const tint = [0, 1, 2].map(() => 30 + 120 * random());
  return cropOf((x, y, channel) => tint[channel] + waves * Math.sin(across * x + down * y) + noise * random());
}

/** The top left 200x200 of each picture in a folder of the real data, repeating the edge of a smaller one. */
export function realCrops(folder: string) {
  return readdirSync(join(REAL_DATA!, folder)).map((file) => {
    const { widthPx, heightPx, pixels } = decodeImageSync(readFileSync(join(REAL_DATA!, folder, file)));
    return cropOf(
      (x, y, channel) => pixels[3 * (Math.min(y, heightPx - 1) * widthPx + Math.min(x, widthPx - 1)) + channel],
    );
  });
}

/** Fitted to every crop, at the largest C of the search space. */
export function fitPipeline(recipe, crops, signs) {
  const train = [...crops.keys()];
  const features = crops.map((crop) => extractFeatures(crop, recipe));
  const { reduction, run } = prepareRun(features, signs, { train, test: [], folds: train.map((at) => at % 5) }, recipe);
  const svm = fitSvm(run.train, { c: 1024, gamma: 0.25 / run.medianSquaredDistance }, 0.001);
  return { ...reduction, recipe, svm, threshold: 0.2 };
}

export function runInOnnxRuntime(pipeline, crops) {
  const folder = scratchFolder();
  const [model, pixels] = [join(folder, 'model.onnx'), join(folder, 'crops.rgb')];
  writeFileSync(model, pipelineToOnnx(pipeline));
  writeFileSync(pixels, Buffer.concat(crops.map((crop) => crop.pixels)));
  const script = fileURLToPath(new URL('score.py', import.meta.url));
  return JSON.parse(execFileSync(PYTHON!, [script, model, pixels], { encoding: 'utf8' }));
}
