import type { Split } from '#core/experiment/split.ts';
import { featureCount } from '#core/features/extract.ts';
import type { Project } from '#store/project.ts';
import type { FrozenSplit, Selection } from '#store/splits.ts';
import type { PipelineSettings } from '#shared/experiment.ts';
import { fail } from '#shared/problem.ts';
import { selectCrops, splitMembers } from '../dataset/split.ts';

const MAX_CROPS = 50_000;
/** PCA decomposes a square matrix whose side is the lesser of the crop and feature counts. */
const MAX_PCA_SIDE = 3000;
/** Several 64-bit copies of the table of features are alive at once. */
const MAX_FEATURE_VALUES = 40e6;

export type PlannedSplit = Split & FrozenSplit;

export interface Plan<Settings> extends Selection {
  settings: Settings;
  /** One for each run. */
  seeds: number[];
  /** Drawn as each run's turn comes: all at once would keep the project's thread from crops and screens. */
  splitFor(seed: number): PlannedSplit;
}

/** Chooses the crops and draws the first split, so that bad input is refused before any long work. */
export function planRuns<Settings extends PipelineSettings>(
  project: Project,
  asked: Settings,
  runs: number,
): Plan<Settings> {
  const { tuning } = asked;
  for (const axis of ['Log2C', 'Log2Gamma'] as const) {
    if (tuning[`min${axis}`] >= tuning[`max${axis}`]) {
      fail('emptySearchSpace', { least: `tuning.min${axis}`, greatest: `tuning.max${axis}` });
    }
  }
  const features = featureCount(asked.recipe);
  const { split } = asked;
  const { members, data } = selectCrops(project, split);
  const crops = members.length;
  if (crops > MAX_CROPS) fail('tooManyCrops', { crops, limit: MAX_CROPS });
  const limit = Math.min(Math.floor(MAX_FEATURE_VALUES / crops), crops > MAX_PCA_SIDE ? MAX_PCA_SIDE : Infinity);
  if (features > limit) fail('tooManyFeatures', { crops, features, limit });

  const draw = (seed: number): PlannedSplit => splitMembers(members, { ...split, seed }, tuning.folds);
  const first = draw(split.seed);
  return {
    settings: asked,
    members,
    data,
    seeds: Array.from({ length: runs }, (_, run) => split.seed + run),
    splitFor: (seed) => (seed === split.seed ? first : draw(seed)),
  };
}
