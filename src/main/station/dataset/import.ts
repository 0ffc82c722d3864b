import { join, resolve } from 'node:path';
import { type LabelledFile, planImport } from '#formats/dataset/import-folder.ts';
import { sizeOf } from '#formats/files.ts';
import type { ImportPreview, ImportRequest, ImportResult } from '#shared/contract/dataset.ts';
import { type Label, LABELS } from '#shared/dataset.ts';
import { type Outcome, problem, ProblemError } from '#shared/problem.ts';
import type { Execution } from '../project/context.ts';
import { linkAlike } from './alike.ts';
import { failForAllSkipped } from './picture-files.ts';
import type { CropContent } from './tasks.ts';

const EXAMPLES = 5;
const MOST_FILES_A_TASK = 24;
const BYTES_A_TASK = 16e6;

export async function previewImport(request: ImportRequest): Promise<ImportPreview> {
  const { files, ...plan } = await planImport(request);
  const byLabel = Map.groupBy(files, ({ label }) => label);
  const labels = Object.fromEntries(LABELS.map((label) => [label, byLabel.get(label)?.length ?? 0]));
  const step = Math.ceil(files.length / EXAMPLES);
  return {
    ...plan,
    labels: labels as Record<Label, number>,
    lumps: new Set(files.flatMap(({ lump }) => lump ?? [])).size,
    examples: files.filter((_, at) => at % step === 0).map(({ file, label, lump }) => ({ file, label, lump })),
  };
}

/** Many small files to a task, to spare messages and commits; few large ones, to spare memory. */
function inTasks(folder: string, files: LabelledFile[]): LabelledFile[][] {
  const tasks: LabelledFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes > BYTES_A_TASK || tasks[tasks.length - 1].length === MOST_FILES_A_TASK) {
      tasks.push([]);
      bytes = 0;
    }
    tasks[tasks.length - 1].push(file);
    bytes += sizeOf(join(folder, file.file));
  }
  return tasks;
}

/** Each task's files are stored whole. What a cancelled import stored stays, and importing again adds only the rest. */
export async function importFolder(execution: Execution, request: ImportRequest): Promise<ImportResult> {
  const { project, pool, control } = execution;
  const { crops } = project;
  const folder = resolve(request.folder);
  const { files, skipped, problem: refusal } = await planImport(request);
  if (refusal) throw new ProblemError(refusal);
  const result: ImportResult = { imported: 0, duplicates: 0, labelled: 0, skipped, classes: { coal: 0, gangue: 0 } };
  let batchId: number | undefined;

  const storeAgain = ({ file, label }: LabelledFile, known: { id: number; labels: Label[] }): void => {
    // A crop that a person has relabelled since is still the same import.
    if (label === 'unlabelled' || known.labels.includes(label)) return void result.duplicates++;
    if (known.labels.every((earlier) => earlier === 'unlabelled')) {
      crops.fillInLabel(known.id, label);
      result.duplicates++;
      return void result.labelled++;
    }
    crops.dispute(known.id);
    skipped.push({ file, problem: problem('labelConflict') });
  };
  const store = (listed: LabelledFile, outcome: Outcome<CropContent>): void => {
    if ('problem' in outcome) return void skipped.push({ file: listed.file, problem: outcome.problem });
    const content = outcome.value;
    const known = crops.withPixels(content.pixelSha256);
    if (known) return storeAgain(listed, known);
    batchId ??= crops.addBatch('import', folder);
    const simulated = listed.simulated || content.simulated;
    crops.add(batchId, 'import', {
      ...content,
      ...listed,
      simulated,
      scaleFactor: listed.scaleFactor * content.scaleFactor,
    });
    result.imported++;
    if (listed.label === 'coal' || listed.label === 'gangue') result.classes[listed.label]++;
  };

  const pathOf = ({ file }: LabelledFile): string => join(folder, file);
  const tasks = pool.inOrder(inTasks(folder, files), (task) =>
    pool.run(control.signal, 'contentsOfFiles', task.map(pathOf)),
  );
  for await (const { chunk, result: contents, doneShare } of tasks) {
    project.transaction(() => chunk.forEach((file, index) => store(file, contents[index])));
    control.report(doneShare);
  }
  if (result.imported + result.duplicates === 0) failForAllSkipped(skipped);
  await linkAlike(execution);
  return result;
}
