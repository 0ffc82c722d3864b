import { type Model, modelFromText } from '#formats/model-file.ts';
import type { Project } from '#store/project.ts';
import { fail } from '#shared/problem.ts';

/** Checked as a model file is. Without an id, it is the model in service. */
export function storedModel({ models }: Project, id = models.inService() ?? fail('noModelInService')): Model {
  return modelFromText(models.fileText(id), `#${id}`);
}
