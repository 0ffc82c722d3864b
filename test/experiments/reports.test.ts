import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { aimSchema } from '#shared/experiment.ts';
import { ganguelab, refusal } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { openProject } from '../support/station.ts';
import { noisyProject, ODD_LUMP } from './noisy-project.ts';

const NO_POPPLER = Boolean(spawnSync('pdftotext', ['-v']).error);

let made;
async function compared() {
  if (made) return made;
  const project = await noisyProject();
  const settings = [
    '--methods',
    'svm,gwo',
    '--runs',
    8,
    '--evaluations',
    60,
    '--seed',
    3,
    '--set',
    'recipe.whiten=false',
  ];
  const answer = await ganguelab(['compare', '--project', project, ...settings]);
  const report = (name, ...args) =>
    ganguelab(['report', '--project', project, '--id', 1, '--out', join(scratchFolder(), name), ...args]);
  return (made = { project, answer, report });
}

test('the analysis finds the mislabelled lump, and its counts are those of the confusion matrix', async () => {
  const { project, answer } = await compared();
  const call = await openProject(project);
  const { groups, errors, focus } = await call('comparisons.analyse', { id: 1, aim: aimSchema.parse({}) });
  expect(groups.find(({ factor }) => factor === 'lump').value).toBe(ODD_LUMP);
  expect(
    errors
      .slice(0, 3)
      .map(({ id }) => id)
      .sort(),
  ).toEqual([1, 2, 3]);
  const { confusion } = Object.values(answer.methods)[focus];
  expect(groups[0]).toMatchObject({ factor: 'batch', errors: confusion[0][1] + confusion[1][0] });
  for (const [column, called] of ['coal', 'gangue'].entries()) {
    const crops = await call('comparisons.cell', { id: 1, entrant: focus, truth: 'coal', called });
    expect(crops.reduce((sum, { times }) => sum + times, 0)).toBe(confusion[0][column]);
  }
  const { learningCurve } = await call('comparisons.study', { id: 1 });
  expect(learningCurve.at(-1).accuracy.mean).toBeCloseTo(Object.values(answer.methods)[focus].testAccuracy.mean, 12);
});

test("the page keeps users' text as text, and its command repeats the comparison", async () => {
  const { project, answer, report } = await compared();
  const page = readFileSync((await report('r.html', '--gangue-share', 0.35)).file, 'utf8');
  expect(page).toContain(answer.verdict[0]);
  expect(page).toContain('a feed of 35% gangue');
  expect(page).toContain('=1+1&lt;b&gt;砼');
  const [, command] = /ganguelab (compare [^<]+)/.exec(page);
  const again = await ganguelab(command.split(' ').map((word) => (word === 'PROJECT' ? project : word)));
  expect(again.settings.recipe).toEqual(answer.settings.recipe);
  expect([again.pairs, again.methods.gwo.trainAccuracy]).toEqual([answer.pairs, answer.methods.gwo.trainAccuracy]);
});

test('the workbook holds numbers as numbers, and names as text', async () => {
  const { answer, report } = await compared();
  const sheets = await readExcelFile((await report('r.xlsx', '--language', 'zh')).file);
  const rowsOf = (name) => sheets.find(({ sheet }) => sheet === name).data;
  expect(rowsOf('各次运行').find(([name]) => name === '均值')[4]).toBeCloseTo(answer.methods.gwo.testAccuracy.mean, 3);
  expect(rowsOf('错分分析').map(([name]) => name)).toContain(`料块 ${ODD_LUMP}`);
  expect(rowsOf('原始数据')).toHaveLength(1 + 8 * 2);
});

test.skipIf(NO_POPPLER)('the PDF begins with the verdict, and carries its own Chinese font', async () => {
  const { file } = await (await compared()).report('r.pdf', '--language', 'zh');
  const text = execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' });
  expect(text.slice(0, 120)).toMatch(/分类器对比报告.*没有实质差异/s);
  expect(text).toContain('砼');
  expect(execFileSync('pdffonts', [file], { encoding: 'utf8' })).toMatch(/NotoSansSC\S* .* yes yes yes/);
});

test('each chart is saved as a PNG with coloured marks in it, and an unknown format is refused', async () => {
  const { project, report } = await compared();
  const { files } = await report('c.png');
  expect(files.map((file) => basename(file, '.png').slice(2)).join(' ')).toBe(
    'accuracy-by-run mean-accuracy convergence roc learning-curve landscape pca-variance',
  );
  for (const file of files) {
    // Above the legend.
    const pixels = new Transformer(readFileSync(file)).rawPixelsSync().subarray(0, 4 * 1520 * 540);
    let coloured = 0;
    for (let at = 0; at < pixels.length; at += 4) coloured += Number(Math.abs(pixels[at] - pixels[at + 2]) > 20);
    expect(coloured, file).toBeGreaterThan(1000);
  }
  expect(await refusal(['report', '--project', project, '--out', `${project}.docx`])).toMatch(/\.pdf, \.xlsx/);
});
