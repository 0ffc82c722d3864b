import { modelToText } from '#formats/model-file.ts';
import type { TrainingSettings } from '#shared/experiment.ts';
import type { ModelListing } from '#shared/results.ts';
import { executePlan } from '../experiments/execute.ts';
import { planRuns } from '../experiments/plan.ts';
import { recordPlan } from '../experiments/record.ts';
import type { Execution } from '../project/context.ts';
import { exportFile, prepareToExport } from '../project/open-project.ts';

/** The model is fitted to the training part alone, so its test accuracy is that of the very model exported. */
export async function trainModel(
  execution: Execution,
  { exportPath, ...asked }: TrainingSettings & { exportPath?: string },
): Promise<ModelListing> {
  const { project } = execution;
  const startMs = performance.now();
  const plan = planRuns(project, asked, 1);
  if (exportPath) prepareToExport(exportPath);
  const [{ run, reduction, fits }] = await executePlan(execution, plan, [asked.method], (finished) => finished);
  const [{ svm, result }] = fits;
  const model = project.transaction(() => {
    const { provenance, splitIds } = recordPlan(project, plan, startMs);
    const card = { ...provenance, ...run, result };
    const text = modelToText({
      card,
      pipeline: { recipe: asked.recipe, ...reduction, svm, threshold: result.threshold },
    });
    return { id: project.models.add(card, text, splitIds[0]), card };
  });
  if (exportPath) exportFile(exportPath, project.models.fileText(model.id));
  return model;
}
