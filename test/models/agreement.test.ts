import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '#core/random.ts';
import { decodeImageSync, encodePng } from '#formats/image.ts';
import { NO_BROWSER, openPage, shown, visit } from '../support/browser.ts';
import { ganguelab, startServer } from '../support/cli.ts';
import { PYTHON, REAL_DATA, scratchFolder } from '../support/folders.ts';
import { largestGap } from '../support/oracle.ts';
import { folderOf, projectFrom, texture } from '../support/pictures.ts';
import { REAL_FOLDER } from './real-crops.ts';

const HAS_LIBSVM = !spawnSync('svm-predict').error;

/** Bluish coal and brownish gangue, with noise of its own in each channel. */
function colourFolder() {
  const random = seededRandom(7);
  const files = Array.from({ length: 40 }, (_, seed) => {
    const [label, tint] = seed % 2 ? ['coal', [0.9, 1, 1.2]] : ['gangue', [1.2, 1, 0.8]];
    const grey = texture(label, seed);
    const pixels = grey.pixels.map((value, at) => value * tint[at % 3] + 20 * random());
    return [`${label}/${seed}.png`, encodePng({ ...grey, pixels })];
  });
  return folderOf(Object.fromEntries(files));
}

async function onScreen(project, files) {
  const page = await openPage((await startServer(['--project', project])).url);
  await visit(page, 'Models');
  await page.getByRole('tab', { name: 'Try on pictures' }).click();
  // As bytes, since Chromium cannot open a Chinese path without a UTF-8 locale.
  const chosen = files.map((file) => ({ name: basename(file), mimeType: 'image/png', buffer: readFileSync(file) }));
  await page.locator('input[type=file]').setInputFiles(chosen);
  await shown(page, basename(files.at(-1)));
  await expect.poll(() => page.locator('figure').count()).toBe(files.length);
  return (await page.locator('figure .caption .muted').allTextContents()).map(Number);
}

/** The points are made as docs/integrating.md says: from `features` and the model file. */
async function libsvmLabels(model, svm, folder, recipe, files) {
  const { scaler, pca } = JSON.parse(readFileSync(model, 'utf8')).model.pipeline;
  const { features } = await ganguelab(['features', folder, '--recipe', recipe]);
  const lines = files.map((file) => {
    const values = features[relative(folder, file).replaceAll('\\', '/')];
    const centred = values.map((value, at) => (value - scaler.minimums[at]) / scaler.spans[at] - pca.means[at]);
    const point = pca.components.map((weights) => weights.reduce((sum, weight, at) => sum + weight * centred[at], 0));
    return `0 ${point.map((value, axis) => `${axis + 1}:${value}`).join(' ')}\n`;
  });
  writeFileSync(`${svm}.points`, lines.join(''));
  execFileSync('svm-predict', [`${svm}.points`, svm, `${svm}.out`]);
  return readFileSync(`${svm}.out`, 'utf8').trim().split('\n').map(Number);
}

for (const [crops, recipe] of [
  ['colour', 'default'],
  ['colour', 'paper'],
  ['real', 'default'],
  ['real', 'paper'],
]) {
  const cannotRun = NO_BROWSER || !PYTHON || !HAS_LIBSVM || (crops === 'real' && !REAL_DATA);
  test.skipIf(cannotRun)(
    `classify, the screen, the API, ONNX Runtime and LIBSVM agree: ${crops}, ${recipe}`,
    async () => {
      const folder = crops === 'real' ? REAL_FOLDER : colourFolder();
      const [project, out] = [await projectFrom(folder), scratchFolder()];
      const [model, onnx, svm] = ['gmodel', 'onnx', 'libsvm'].map((kind) => join(out, `model.${kind}`));
      await ganguelab([
        'train',
        '--project',
        project,
        '--recipe',
        recipe,
        '--out',
        model,
        '--onnx',
        onnx,
        '--libsvm',
        svm,
      ]);
      const { results } = await ganguelab(['classify', '--model', model, folder]);
      const [files, scores] = ['file', 'score'].map((key) => results.map((result) => result[key]));
      expect(files).toHaveLength(crops === 'real' ? 300 : 40);

      const { classify } = (await import('#out/main/api.js')).loadModel(model);
      const fromApi = files.map((file) => ({ file, ...classify(decodeImageSync(readFileSync(file)).pixels) }));
      expect(fromApi).toEqual(results);

      const printed = execFileSync(PYTHON!, ['docs/examples/classify.py', onnx, ...files], { encoding: 'utf8' });
      const fromOnnx = printed
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(' '));
      expect(fromOnnx.map(([label]) => label)).toEqual(results.map(({ label }) => label));
      expect(
        largestGap(
          fromOnnx.map(([, score]) => Number(score)),
          scores,
        ),
      ).toBeLessThan(0.001);

      expect(await libsvmLabels(model, svm, folder, recipe, files)).toEqual(scores.map(Math.sign));
      // The screen shows four decimals.
      expect(largestGap(await onScreen(project, files), scores)).toBeLessThanOrEqual(0.00005);
    },
  );
}
