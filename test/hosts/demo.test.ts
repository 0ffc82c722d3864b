import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ganguelab, refusal, runCommand } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders } from '../support/pictures.ts';

test('demo leaves a project, a report and a model, all marked as simulated', async () => {
  const out = scratchFolder();
  const { report, model, comparison } = await ganguelab(['demo', '--out', out]);
  expect(comparison.data).toMatchObject({ coal: 40, gangue: 40, lumps: 80, simulatedCrops: 80 });
  expect(readFileSync(report, 'utf8')).toContain('say nothing about real coal');
  expect((await runCommand(['classify', '--model', model, classFolders(1)])).stderr).toMatch(/simulated crops/);
  expect(await refusal(['demo', '--out', out])).toMatch(/already holds a demo/);
});
