import { countLumps } from '#core/dataset/groups.ts';
import { judgeOf } from '#core/trust/judge.ts';
import type { Project } from '#store/project.ts';
import type { Member } from '#store/splits.ts';
import type { ClassLabel } from '#shared/dataset.ts';
import type { ModelContest } from '#shared/model.ts';
import type { Execution } from '../project/context.ts';
import { storedModel } from './load.ts';
import { mapCrops } from './stored-crops.ts';

/** A crop's label is the later model's. Its lump counts as either model knew it. */
function unseenCrops({ models, splits }: Project, ids: number[]): Member[] {
  const members = ids
    .toSorted((a, b) => a - b)
    .flatMap((id) => {
      const { version, testCropIds } = models.split(id);
      const tested = new Set(testCropIds);
      return splits.version(version).members.map((member) => ({ ...member, isTrained: !tested.has(member.id) }));
    });
  const trained = new Set(members.filter(({ isTrained }) => isTrained).map(({ id }) => id));
  const trainedLumps = new Set(members.flatMap(({ id, lump }) => (trained.has(id) && lump !== null ? lump : [])));
  const seen = new Set(
    members.filter(({ id, lump }) => trained.has(id) || (lump !== null && trainedLumps.has(lump))).map(({ id }) => id),
  );
  return [...new Map(members.map((member) => [member.id, member])).values()].filter(({ id }) => !seen.has(id));
}

export async function runContest(execution: Execution, ids: number[]): Promise<ModelContest> {
  const { project, pool, control } = execution;
  const judges = ids.map((id) => judgeOf(storedModel(project, id)));
  const crops = unseenCrops(project, ids);
  const verdicts = await mapCrops(
    execution,
    crops,
    (pngs) => pool.run(control.signal, 'classifyCrops', pngs, judges),
    control.report,
  );
  return {
    crops: crops.length,
    lumps: countLumps(crops),
    models: ids.map((id, model) => {
      const count = (truth: ClassLabel, called: ClassLabel): number =>
        crops.filter(({ label }, at) => label === truth && verdicts[at][model].label === called).length;
      const row = (truth: ClassLabel): [number, number] => [count(truth, 'coal'), count(truth, 'gangue')];
      const unknownCrops = verdicts.filter((both) => both[model].unknown).length;
      return { id, confusion: [row('coal'), row('gangue')], unknownCrops };
    }),
    disagreements: crops.flatMap(({ id, label }, at) => {
      const [first, second] = verdicts[at];
      return first.label === second.label
        ? []
        : { cropId: id, label, rightModelId: ids[first.label === label ? 0 : 1] };
    }),
  };
}
