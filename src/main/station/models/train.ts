import { usualConditions } from '#core/trust/imaging.ts';
import { noveltyOf } from '#core/trust/reference.ts';
import { fitReference } from '#core/trust/reference-fit.ts';
import { modelToText } from '#formats/model-file.ts';
import { Profiles } from '#store/profiles.ts';
import type { ExportPaths } from '#shared/contract/models.ts';
import type { TrainingSettings } from '#shared/experiment.ts';
import { imagingConditionsSchema, type ModelListing } from '#shared/model.ts';
import { executePlan } from '../experiments/execute.ts';
import { planRuns } from '../experiments/plan.ts';
import { recordPlan } from '../experiments/record.ts';
import type { Execution } from '../project/context.ts';
import { checkExportPaths, exportModel } from './export.ts';
import { limitsOf } from './limits.ts';
import { storedModel } from './load.ts';
import { countLumps, mapCrops } from './stored-crops.ts';

/** The model is fitted to the training part alone, so its test accuracy is that of the very model exported. */
export async function trainModel(
  execution: Execution,
  { exportPath, onnxPath, libsvmPath, ...asked }: TrainingSettings & ExportPaths,
): Promise<ModelListing> {
  const { project, pool, control } = execution;
  const startMs = performance.now();
  const plan = planRuns(project, asked, 1);
  const paths = { exportPath, onnxPath, libsvmPath };
  checkExportPaths(paths);
  const [[{ run, reduction, fits }], traits] = await Promise.all([
    executePlan(execution, plan, [asked.method], (finished) => finished),
    mapCrops(execution, plan.members, (pngs) => pool.run(control.signal, 'traitsOfCrops', pngs)),
  ]);
  const [{ svm, result }] = fits;
  const [train, test] = [plan.splits[0].train, plan.splits[0].test].map((part) =>
    part.map((index) => ({ ...plan.members[index], traits: traits[index] })),
  );
  const reference = fitReference(train);
  const alike = usualConditions(train.flatMap(({ id }) => project.crops.details(id).conditions ?? []));
  const latest = alike.at(-1);
  const profile = (latest?.profile && new Profiles(project).find(latest.profile.id)) ?? null;

  const listing = project.transaction(() => {
    const { provenance, splitIds } = recordPlan(project, plan, startMs);
    const facts = {
      ...provenance,
      ...run,
      result,
      simulated: plan.data.simulatedCrops > 0,
      testLumps: countLumps(test),
      unknownTestCrops: test.filter((crop) => noveltyOf(reference, crop.traits) > 1).length,
      imaging: latest ? imagingConditionsSchema.parse(latest) : null,
      profileName: profile?.name ?? null,
    };
    const card = { ...facts, limits: limitsOf(facts, alike.length) };
    const pipeline = { recipe: asked.recipe, ...reduction, svm, threshold: result.threshold };
    return { id: project.models.add(card, modelToText({ card, pipeline, reference, profile }), splitIds[0]), card };
  });
  await exportModel(storedModel(project, listing.id), paths);
  return listing;
}
