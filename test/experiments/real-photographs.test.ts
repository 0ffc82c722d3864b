import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '#core/random.ts';
import { ganguelab } from '../support/cli.ts';
import { REAL_DATA, scratchFolder } from '../support/folders.ts';
import { projectFrom } from '../support/pictures.ts';

describe.skipIf(!REAL_DATA)("the paper's recipe with GWO, on 300 real patches", () => {
  const folder = join(REAL_DATA ?? '', 'coal-gangue-300');
  async function testAccuracy(source, runs) {
    const settings = ['--recipe', 'paper', '--methods', 'gwo', '--split', 'random', '--runs', runs];
    return (await ganguelab(['compare', '--project', await projectFrom(source), ...settings])).methods.gwo.testAccuracy
      .mean;
  }

  test("is within three points of scikit-learn's 85%", async () => {
    expect(Math.abs((await testAccuracy(folder, 30)) - 0.85)).toBeLessThan(0.03);
  });

  test('is near chance when the labels are shuffled', async () => {
    const copy = scratchFolder();
    const rows = readFileSync(join(folder, 'labels.csv'), 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
    const labels = shuffled(
      rows.map(([, label]) => label),
      seededRandom(1),
    );
    for (const [file] of rows) cpSync(join(folder, file), join(copy, file));
    writeFileSync(
      join(copy, 'labels.csv'),
      ['file,label', ...rows.map(([file], at) => `${file},${labels[at]}`)].join('\n'),
    );
    expect(Math.abs((await testAccuracy(copy, 10)) - 0.5)).toBeLessThan(0.07);
  });
});
