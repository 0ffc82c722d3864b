import type { Project } from '#store/project.ts';
import { type Analysis, type CropOutcome, type Factor, FACTORS, type GroupOutcome } from '#shared/analysis.ts';
import { sum } from '#shared/arithmetic.ts';
import type { Aim } from '#shared/experiment.ts';
import { significant } from '#shared/presentation/numbers.ts';
import type { Comparison } from '#shared/results.ts';
import { type ComputePool, UNCANCELLED } from '../compute/pool.ts';

const MAX_GROUPS_A_FACTOR = 10;
const MAX_NAME_LENGTH = 48;
const EXAMPLE_ERRORS_A_CLASS = 8;

/** Readings are rounded, so that those of one setting fall together. */
function factorsOf(project: Project, id: number, batch?: number): Record<Factor, string | undefined> {
  const { notes, lump, conditions } = project.crops.details(id);
  const reading = (value: number | undefined, unit: string): string | undefined =>
    value === undefined ? undefined : `${significant(value, 2)} ${unit}`;
  return {
    batch: `#${batch} ${notes}`,
    profile: conditions?.profile?.name,
    exposure: reading(conditions?.camera.exposureUs, 'µs'),
    gain: reading(conditions?.camera.gainDb, 'dB'),
    lights: conditions?.lightLevels?.join(' / '),
    lux: reading(conditions?.lux, 'lx'),
    beltSpeed: reading(conditions?.beltSpeedMps, 'm/s'),
    lump: lump ?? undefined,
  };
}

function shortened(name: string): string {
  const letters = Array.from(name.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  return letters.slice(0, MAX_NAME_LENGTH).join('') + (letters.length > MAX_NAME_LENGTH ? '…' : '');
}

/** For each factor that varies, its least accurate groups. */
function groupsOf(project: Project, outcomes: readonly CropOutcome[]): GroupOutcome[] {
  const batches = project.comparisons.batches();
  const crops = outcomes.map((outcome) => ({
    ...outcome,
    factors: factorsOf(project, outcome.id, batches.get(outcome.id)),
  }));
  return FACTORS.flatMap((factor) => {
    const groups = [...Map.groupBy(crops, ({ factors }) => factors[factor])].flatMap(([value, own]) => {
      const [tests, errors] = [sum(own.map((crop) => crop.tests)), sum(own.map((crop) => crop.errors))];
      return value === undefined ? [] : { factor, value: shortened(value), crops: own.length, tests, errors };
    });
    if (factor !== 'batch' && (groups.length < 2 || groups.every((group) => group.crops === 1))) return [];
    return groups.sort((a, b) => b.errors / b.tests - a.errors / a.tests).slice(0, MAX_GROUPS_A_FACTOR);
  });
}

export async function analyse(
  { project, pool }: { project: Project; pool: ComputePool },
  comparison: Comparison,
  aim: Aim,
  signal = UNCANCELLED,
): Promise<Analysis> {
  const { outcomes, ...found } = await pool.run(signal, 'analyseScores', project.comparisons.scores(comparison), aim);
  const wrong = outcomes.filter(({ errors }) => errors > 0);
  const errors = [...Map.groupBy(wrong, ({ label }) => label).values()].flatMap((own) =>
    own.slice(0, EXAMPLE_ERRORS_A_CLASS),
  );
  return { ...found, aim, errors, groups: groupsOf(project, outcomes) };
}
