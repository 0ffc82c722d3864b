import { drawSplit, type Split } from '#core/experiment/split.ts';
import type { Sign } from '#core/learning/solver.ts';
import { seededRandom } from '#core/random.ts';
import type { Project } from '#store/project.ts';
import type { FrozenSplit, Member, Selection } from '#store/splits.ts';
import type { SplitSettings } from '#shared/dataset.ts';

/** Simulated crops join real ones only when asked for. */
export function selectCrops({ splits }: Project, { source: asked, version }: SplitSettings): Selection {
  if (version !== undefined) return splits.version(version);
  const { coal, gangue } = splits.describe('real');
  const source = asked !== 'auto' ? asked : coal + gangue > 0 ? 'real' : 'simulated';
  return { members: splits.members(source), data: splits.describe(source) };
}

export function signOf({ label }: Member): Sign {
  return label === 'gangue' ? 1 : -1;
}

/** The same crops and settings give the same split on the Dataset screen, in a comparison and in training. */
export function splitMembers(
  members: readonly Member[],
  settings: SplitSettings,
  foldCount: number,
): Split & FrozenSplit {
  const samples = members.map((member) => ({ sign: signOf(member), lump: member.lump }));
  const split = drawSplit(samples, settings, foldCount, seededRandom(settings.seed));
  return { ...split, settings, testCropIds: split.test.map((index) => members[index].id) };
}
