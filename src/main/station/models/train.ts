import { version as release } from '#package.json';
import { countLumps } from '#core/dataset/groups.ts';
import { usualConditions } from '#core/trust/imaging.ts';
import { noveltyOf } from '#core/trust/reference.ts';
import { fitReference } from '#core/trust/reference-fit.ts';
import { modelToText } from '#formats/model-file.ts';
import type { ExportPaths } from '#shared/contract/models.ts';
import type { TrainingSettings } from '#shared/experiment.ts';
import { imagingConditionsSchema, type ModelListing } from '#shared/model.ts';
import { executePlan } from '../experiments/execute.ts';
import { planRuns } from '../experiments/plan.ts';
import type { Execution } from '../project/context.ts';
import { checkExportPaths, exportModel } from './export.ts';
import { limitsOf } from './limits.ts';
import { storedModel } from './load.ts';
import { mapCrops } from './stored-crops.ts';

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
  const [[{ run, split, reduction, fits }], traits] = await Promise.all([
    executePlan(execution, plan, [asked.method], (finished) => finished),
    mapCrops(execution, plan.members, (pngs) => pool.run(control.signal, 'traitsOfCrops', pngs)),
  ]);
  const [{ svm, result }] = fits;
  const [train, test] = [split.train, split.test].map((part) =>
    part.map((index) => ({ ...plan.members[index], traits: traits[index] })),
  );
  const reference = fitReference(train);
  const alike = usualConditions(train.flatMap(({ id }) => project.crops.details(id).conditions ?? []));
  const latest = alike.at(-1);
  const profile = (latest?.profile && project.profiles.find(latest.profile.id)) ?? null;

  const listing = project.transaction(() => {
    const version = project.splits.saveVersion(plan);
    const splitId = project.splits.add(version, split);
    const facts = {
      createdAt: new Date().toISOString(),
      release,
      version,
      settings: plan.settings,
      data: plan.data,
      seconds: (performance.now() - startMs) / 1000,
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
    return { id: project.models.add(card, modelToText({ card, pipeline, reference, profile }), splitId), card };
  });
  await exportModel(storedModel(project, listing.id), paths);
  return listing;
}
