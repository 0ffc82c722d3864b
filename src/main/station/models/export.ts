import { resolve } from 'node:path';
import { svmToLibsvm } from '#formats/libsvm-model.ts';
import { type Model, modelToText } from '#formats/model-file.ts';
import type { ExportPaths } from '#shared/contract/models.ts';
import { fail } from '#shared/problem.ts';
import { exportFile, prepareToExport } from '../project/exports.ts';

/** Refuses, before any work, what cannot be written or would overwrite another of the files or `source`. */
export function checkExportPaths({ exportPath, onnxPath, libsvmPath }: ExportPaths, source?: string): void {
  const targets = [exportPath, onnxPath, libsvmPath].filter((path) => path !== undefined);
  // Windows takes names that differ in case for one file.
  const names = [...targets, ...(source ? [source] : [])].map((path) => resolve(path).toLowerCase());
  targets.forEach((path, index) => names.lastIndexOf(names[index]) !== index && fail('sameFileTwice', { path }));
  targets.forEach(prepareToExport);
}

export async function exportModel(model: Model, { exportPath, onnxPath, libsvmPath }: ExportPaths): Promise<void> {
  if (exportPath) exportFile(exportPath, modelToText(model));
  if (libsvmPath) exportFile(libsvmPath, svmToLibsvm(model.pipeline));
  if (onnxPath) {
    const { pipelineToOnnx } = await import('#formats/onnx/index.ts');
    exportFile(onnxPath, pipelineToOnnx(model.pipeline));
  }
}
