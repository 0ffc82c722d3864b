import { countLumps } from '#core/dataset/groups.ts';
import { drawSplit, type Split } from '#core/experiment/split.ts';
import type { Sign } from '#core/learning/solver.ts';
import { seededRandom } from '#core/random.ts';
import type { Project } from '#store/project.ts';
import type { FrozenSplit, Member, Selection } from '#store/splits.ts';
import type { Source, SplitSettings } from '#shared/dataset.ts';
import { tuningSchema } from '#shared/experiment.ts';
import { linkAlikeNow, withAlikeJoined } from './alike.ts';

/** Simulated crops join real ones only when asked for. */
export function sourceOf({ tallies }: Project, asked: SplitSettings['source']): Source {
  const { coal, gangue } = tallies.describe('real');
  return asked !== 'auto' ? asked : coal + gangue > 0 ? 'real' : 'simulated';
}

/** The crops to learn from. Near-duplicates are given one lump, so that no split or fold by lump parts them. */
export function selectCrops(project: Project, settings: Pick<SplitSettings, 'source' | 'version'>): Selection {
  if (settings.version !== undefined) return project.splits.version(settings.version);
  const select = (): Selection => {
    linkAlikeNow(project);
    const source = sourceOf(project, settings.source);
    const members = withAlikeJoined(project, project.splits.members(source));
    return { members, data: { ...project.tallies.describe(source), lumps: countLumps(members) } };
  };
  // A project that has nothing left to search is only read, and so may lie on a read-only disk.
  return project.snapshot(() => (project.alike.isSearched() ? select() : undefined)) ?? project.transaction(select);
}

export function signOf({ label }: Member): Sign {
  return label === 'gangue' ? 1 : -1;
}

/** The same crops and settings give the same split on the Dataset screen, in a comparison and in training. */
export function splitMembers(
  members: readonly Member[],
  settings: SplitSettings,
  foldCount = tuningSchema.parse({}).folds,
): Split & FrozenSplit {
  const samples = members.map((member) => ({ sign: signOf(member), lump: member.lump }));
  const split = drawSplit(samples, settings, foldCount, seededRandom(settings.seed));
  return { ...split, settings, testCropIds: split.test.map((index) => members[index].id) };
}
