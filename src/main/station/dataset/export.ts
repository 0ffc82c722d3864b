import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { lumpKeyOf } from '#core/dataset/groups.ts';
import { featureCount } from '#core/features/extract.ts';
import { toCsv } from '#formats/csv.ts';
import { makeFolder, makeWhole, onPath, writeWhole } from '#formats/files.ts';
import { withSimulatedMark } from '#formats/png.ts';
import type { Project } from '#store/project.ts';
import type { ExportRequest } from '#shared/contract/dataset.ts';
import { type Part, PARTS } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import { chunksOf } from '../compute/chunks.ts';
import type { Execution } from '../project/context.ts';
import { pause } from '../project/jobs.ts';
import { featuresOfCrops } from './features.ts';
import { selectCrops, splitMembers } from './split.ts';

const PICTURES_A_STEP = 50;
const VALUES_A_STEP = 100_000;

type Entry = ReturnType<Project['crops']['records']>[number] & { part?: Part; group?: number };

/** All crops outside the bin for plain pictures; otherwise the crops that training would use. */
function entriesOf(project: Project, { form, bySplit, split }: ExportRequest): Entry[] {
  const isAll = form === 'pictures' && !bySplit && split.version === undefined;
  if (isAll) {
    const isWanted = ({ binned, simulated }: Entry): boolean =>
      !binned && split.source !== (simulated ? 'real' : 'simulated');
    return project.crops.records().filter(isWanted);
  }
  const { members } = selectCrops(project, split);
  const records = new Map(project.crops.records().map((record) => [record.id, record]));
  const tested = new Set(bySplit ? splitMembers(members, split).testCropIds : []);
  return members.map(({ id, label, lump }) => {
    const record = records.get(id) ?? fail('noCrop');
    // A version keeps which crops belong together, but not what their lump was called.
    const name = split.version === undefined ? record.lump : lump === null ? null : `group ${lump}`;
    const part = !bySplit ? undefined : tested.has(id) ? 'test' : 'train';
    return { ...record, label, lump: name, part, group: lumpKeyOf({ id, lump }) };
  });
}

/** No user's text goes into a path. The sheet comes first, so importing an unfinished export names what is missing. */
async function writePictures({ project, control }: Execution, folder: string, entries: Entry[]): Promise<void> {
  const fileOf = ({ part, label, id }: Entry): string =>
    `${part ? `${part}/` : ''}${label}/${String(id).padStart(6, '0')}.png`;
  const rows = entries.map((entry) => {
    const { label, lump, simulated, scaleFactor, part = null, file } = entry;
    return [fileOf(entry), label, lump, simulated, scaleFactor, part, file];
  });
  const header = ['file', 'label', 'lump', 'simulated', 'scale_factor', 'part', 'imported_from'];
  writeWhole(join(folder, 'labels.csv'), toCsv(rows, header));
  for (const inner of new Set(entries.map((entry) => dirname(fileOf(entry))))) {
    onPath(folder, () => makeFolder(join(folder, inner)));
  }
  for (const [chunk, start] of chunksOf(entries, PICTURES_A_STEP)) {
    await pause(control, start / entries.length);
    for (const entry of chunk) {
      const [path, png] = [join(folder, fileOf(entry)), project.crops.picture('crop', entry.id)];
      onPath(path, () => writeFileSync(path, entry.simulated ? withSimulatedMark(png) : png));
    }
  }
}

const FEATURE_LINES = {
  csv: (entries: Entry[], rows: Float64Array[]): string =>
    toCsv(
      entries.map(({ id, label, group = null, simulated, part = null }, at) => [
        id,
        label,
        group,
        simulated,
        part,
        ...rows[at],
      ]),
    ),
  libsvm: (entries: Entry[], rows: Float64Array[]): string =>
    entries
      .map(({ label }, at) => {
        const values = Array.from(rows[at], (value, index) => `${index + 1}:${value}`);
        return `${label === 'gangue' ? '+1' : '-1'} ${values.join(' ')}\n`;
      })
      .join(''),
};

async function writeFeatures(
  execution: Execution,
  { folder, recipe, bySplit }: ExportRequest,
  form: keyof typeof FEATURE_LINES,
  entries: Entry[],
): Promise<void> {
  const length = featureCount(recipe);
  const columns = ['id', 'label', 'group', 'simulated', 'part', ...Array.from({ length }, (_, at) => `f${at + 1}`)];
  let done = 0;
  for (const part of bySplit && form === 'libsvm' ? PARTS : [undefined]) {
    const path = join(folder, `${part ?? 'features'}.${form}`);
    const listed = entries.filter((entry) => !part || entry.part === part);
    await makeWhole(path, async (partial) => {
      const append = (text: string): void => onPath(path, () => appendFileSync(partial, text));
      append(form === 'csv' ? `${columns.join()}\n` : '');
      for (const [chunk] of chunksOf(listed, Math.ceil(VALUES_A_STEP / length))) {
        append(FEATURE_LINES[form](chunk, await featuresOfCrops(execution, chunk, recipe, () => undefined)));
        await pause(execution.control, (done += chunk.length) / entries.length);
      }
    });
  }
}

export async function exportDataset(execution: Execution, request: ExportRequest): Promise<{ exported: number }> {
  const folder = resolve(request.folder);
  const entries = entriesOf(execution.project, request);
  if (entries.length === 0) fail('nothingToExport');
  onPath(folder, () => {
    makeFolder(folder);
    // Pictures of an earlier export would stay behind under their old labels.
    if (request.form === 'pictures' && readdirSync(folder).length > 0) fail('folderNotEmpty', { path: folder });
  });
  if (request.form === 'pictures') await writePictures(execution, folder, entries);
  else await writeFeatures(execution, { ...request, folder }, request.form, entries);
  return { exported: entries.length };
}
