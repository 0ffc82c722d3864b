import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { MODEL_EXTENSION } from '#shared/contract/models.ts';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { CLASSES } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import { comparisonAnswer } from './compare-commands.ts';
import { type Answer, answering, warn } from './output.ts';
import { withStation } from './stations.ts';
import { captureTray } from './tray.ts';

const LUMPS_A_CLASS = 40;
const RUNS = 10;

/** The stepped clock lets the belt run as fast as frames can be made and searched. */
const DEMO_RIG = {
  simulator: { clock: 'stepped', lumpsPerSecond: 2 },
  imaging: { frameRateFps: 15 },
} as const;

async function demo({ out }: { out: string }): Promise<Answer> {
  const files = {
    project: resolve(out, `demo.${PROJECT_EXTENSION}`),
    report: resolve(out, 'report.html'),
    model: resolve(out, `model.${MODEL_EXTENSION}`),
  };
  if (Object.values(files).some((file) => existsSync(file))) fail('demoFolderInUse', { path: resolve(out) });
  const comparison = await withStation({ path: files.project, create: true }, async (station) => {
    const { call } = station;
    await call('rig.connect', { settings: DEMO_RIG });
    for (const label of CLASSES) {
      warn(`Capturing ${LUMPS_A_CLASS} lumps of simulated ${label}.`);
      await captureTray(station, { label, count: LUMPS_A_CLASS, notes: 'demo' });
    }
    await call('rig.disconnect');
    warn(`Comparing the four classifiers over ${RUNS} splits.`);
    await call('dataset.split');
    const result = await call('comparisons.run', { runs: RUNS });
    await call('comparisons.saveReport', { path: files.report });
    await call('models.train', { exportPath: files.model });
    return result;
  });
  const { json, text } = comparisonAnswer(comparison);
  return { json: { ...files, comparison: json }, text: [text, '', ...Object.values(files)].join('\n') };
}

export function addDemoCommand(program: Command): void {
  answering(
    program
      .command('demo')
      .description('do the whole job on the simulated rig, leaving a project, a report and a model')
      .requiredOption('--out <folder>', 'where to leave them'),
    demo,
  );
}
