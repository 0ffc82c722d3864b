import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ganguelab } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, folderOf, projectFrom, texture } from '../support/pictures.ts';

/** A user's folder, with the package in it and none of the packages that it depends on. */
function consumer(files) {
  const folder = folderOf({ 'package.json': '{"type": "module"}', ...files });
  for (const part of ['package.json', 'out/main', 'out/api']) {
    cpSync(part, join(folder, 'node_modules/ganguelab', part), { recursive: true });
  }
  return folder;
}

test('plain Node gets the answers of classify, and clear refusals, with no other package installed', async () => {
  const pictures = classFolders(8);
  const model = join(scratchFolder(), 'a.gmodel');
  await ganguelab(['train', '--project', await projectFrom(pictures), '--out', model, '--method', 'svm']);
  const { results } = await ganguelab(['classify', '--model', model, join(pictures, 'gangue/9.png')]);
  const cwd = consumer({
    'crop.rgb': texture('gangue', 9).pixels,
    'a.gmodel': readFileSync(model),
    'use.js': `import { readFileSync } from 'node:fs';
      import { loadModel, modelFromBytes } from 'ganguelab';
      const model = loadModel('a.gmodel');
      const rgb = readFileSync('crop.rgb');
      const grey = rgb.filter((_, at) => at % 3 === 0);
      const rgba = Uint8ClampedArray.from({ length: 160000 }, (_, at) => (at % 4 === 3 ? 255 : grey[at >> 2]));
      const refusal = (work) => { try { work(); } catch (error) { return error.message; } };
      console.log(JSON.stringify({
        card: modelFromBytes(readFileSync('a.gmodel')).card,
        answers: [rgb, grey, rgba].map(model.classify),
        refusals: [
          () => model.classify(rgb.subarray(3)),
          () => model.classify(new Float32Array(rgb)),
          () => loadModel('crop.rgb'),
        ].map(refusal),
      }));`,
  });
  const { card, answers, refusals } = JSON.parse(execFileSync(process.execPath, ['use.js'], { cwd }).toString());
  expect(answers.map((answer) => ({ ...answer, file: results[0].file }))).toEqual(Array(3).fill(results[0]));
  expect(card).toMatchObject({ simulated: false, imaging: null });
  expect(card.limits.join()).toMatch(/Tested on only \d lumps/);
  expect(refusals.join('\n')).toMatch(/This is 119997 bytes.\n.*This is Float32Array.\n.*not a GangueLab model/);
});

test('TypeScript accepts the documented example, and refuses a wrong use', () => {
  const cwd = consumer({ 'use.ts': readFileSync('docs/examples/classify.ts') });
  const types = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
  writeFileSync(join(cwd, 'wrong.ts'), `import { loadModel } from 'ganguelab';\nloadModel('a').classify('b.png');`);
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2022', ...types];
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, ...flags, 'use.ts', 'wrong.ts'], { cwd, encoding: 'utf8' });
  expect(stdout).toMatch(/^wrong.ts\(2,25\): error TS2345: .*\n$/);
});
