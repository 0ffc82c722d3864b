import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ganguelab } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { rigFile } from '../support/rigs.ts';

/** Few pixels and few frames, so that a loaded machine keeps up. */
export const LIGHT_RIG = {
  simulator: { sensorWidthPx: 1024, sensorHeightPx: 768, mmPerPixel: 0.14, lumpsPerSecond: 2 },
  imaging: { frameRateFps: 15 },
};

/** Captures `count` simulated lumps of each class on a rig with these settings, and trains a model on them. */
export async function simulatedModel(settings, count: number) {
  const [project, model] = ['line.ganguelab', 'line.gmodel'].map((name) => join(scratchFolder(), name));
  for (const [at, label] of ['coal', 'gangue'].entries()) {
    const rig = rigFile({ ...settings, simulator: { ...settings.simulator, clock: 'stepped', seed: 100 + at } });
    await ganguelab(['capture', '--project', project, '--rig', rig, '--label', label, '--count', count]);
  }
  await ganguelab(['train', '--project', project, '--out', model]);
  return model;
}

let lightModelText;

/** A model for LIGHT_RIG, trained once in each test file. */
export async function lightModel() {
  const fastRig = { ...LIGHT_RIG, imaging: { frameRateFps: 7 } };
  lightModelText ??= readFileSync(await simulatedModel(fastRig, 30));
  const path = join(scratchFolder(), 'light.gmodel');
  writeFileSync(path, lightModelText);
  return path;
}

export const parseLines = (text: string) => text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));

/** How far along the belt each lump lies behind the one before. Equal gaps mean one decision for each lump. */
export function gapsMm(decisions, speedMps: number) {
  const places = decisions.map(({ time, alongMm }) => Date.parse(time) * speedMps - alongMm).sort((a, b) => a - b);
  return places.slice(1).map((place, at) => place - places[at]);
}
