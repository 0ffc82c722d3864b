import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareRun } from '#core/experiment/prepare.ts';
import { extractFeatures } from '#core/features/extract.ts';
import { fitSvm } from '#core/learning/svm.ts';
import { pipelineToOnnx } from '#formats/onnx/index.ts';
import { PYTHON, scratchFolder } from '../support/folders.ts';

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
