import { Groups, joinLumps, lumpKeyOf } from '#core/dataset/groups.ts';
import { findAlike } from '#core/dataset/near-duplicates.ts';
import type { SignedCrops } from '#store/alike.ts';
import type { Project } from '#store/project.ts';
import type { Member } from '#store/splits.ts';
import type { Execution } from '../project/context.ts';

function keepPairs(project: Project, { ids, lastCropId }: SignedCrops, pairs: [number, number][]): void {
  project.transaction(() => {
    const groups = new Groups();
    for (const { id, alikeGroup } of project.alike.foundGroups()) groups.join(id, alikeGroup);
    for (const [earlier, later] of pairs) groups.join(ids[earlier], ids[later]);
    project.alike.save(groups.entries(), lastCropId);
  });
}

/** Finds the near-duplicates of the crops added since the last search, on another thread. */
export async function linkAlike({ project, pool, control }: Execution): Promise<void> {
  const crops = project.alike.unsearched();
  if (crops) keepPairs(project, crops, await pool.run(control.signal, 'findAlike', crops.signatures, crops.firstNew));
}

/** The same, for whatever must not go ahead without. */
export function linkAlikeNow(project: Project): void {
  const crops = project.alike.unsearched();
  if (crops) keepPairs(project, crops, findAlike(crops.signatures, crops.firstNew));
}

/** Lumps that hold near-duplicates become one. */
export function withAlikeJoined({ alike }: Project, members: Member[]): Member[] {
  const joined = joinLumps(alike.members());
  return members.map((member) =>
    joined.has(lumpKeyOf(member)) ? { ...member, lump: joined.leaderOf(lumpKeyOf(member)) } : member,
  );
}
