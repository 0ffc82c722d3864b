import { join, resolve } from 'node:path';
import { type LabelledFile, planImport } from '#formats/import-folder.ts';
import type { ImportResult, SheetEncoding } from '#shared/contract/dataset.ts';
import { type Outcome, problem } from '#shared/problem.ts';
import type { CropContent } from './tasks.ts';
import type { Execution } from '../project/context.ts';
import { failForAllSkipped, filesPerTask } from './picture-files.ts';

/** Each chunk is stored whole. What a cancelled import stored stays, and importing again adds only the rest. */
export async function importFolder(
  { project, pool, control: { signal, report } }: Execution,
  request: { folder: string; encoding: SheetEncoding },
): Promise<ImportResult> {
  const folder = resolve(request.folder);
  const { files, skipped } = planImport(folder, request.encoding);
  const result: ImportResult = { imported: 0, duplicates: 0, skipped, classes: { coal: 0, gangue: 0 } };
  let batchId: number | undefined;

  const store = ({ file, label, lump }: LabelledFile, content: Outcome<CropContent>): void => {
    if ('problem' in content) return void skipped.push({ file, problem: content.problem });
    // A crop that a person has relabelled since is still the same import.
    const knownAs = project.crops.labelsOfPixels(content.value.pixelSha256);
    if (knownAs.includes(label)) return void result.duplicates++;
    if (knownAs.length > 0) return void skipped.push({ file, problem: problem('labelConflict') });
    batchId ??= project.crops.addBatch('import', folder);
    project.crops.add(batchId, 'import', { ...content.value, file, label, lump, simulated: false });
    result.imported++;
    if (label === 'coal' || label === 'gangue') result.classes[label]++;
  };

  const pathOf = ({ file }: LabelledFile): string => join(folder, file);
  const chunks = pool.inChunks(files, filesPerTask(files.map(pathOf)), (chunk) =>
    pool.run(signal, 'contentsOfFiles', chunk.map(pathOf)),
  );
  for await (const { chunk, result: contents, doneShare } of chunks) {
    project.transaction(() => chunk.forEach((file, index) => store(file, contents[index])));
    report(doneShare);
  }
  if (result.imported + result.duplicates === 0) failForAllSkipped(skipped);
  return result;
}
