import { basename, isAbsolute, join, posix, relative } from 'node:path';
import type { SheetEncoding, Skipped } from '#shared/contract/dataset.ts';
import type { Label } from '#shared/dataset.ts';
import { fail, problem } from '#shared/problem.ts';
import { filesBelow, readLimited } from './files.ts';
import { isImageName } from './image-file.ts';
import { readLabelSheet, type SheetRow } from './label-sheet.ts';
import { labelNamed, plain } from './labels.ts';

const MAX_SHEET_MB = 100;
const FOLDER_NAMES_SHOWN = 6;

export interface LabelledFile {
  /** Relative to the folder. */
  file: string;
  label: Label;
  lump: string | null;
}

export interface ImportPlan {
  files: LabelledFile[];
  skipped: Skipped[];
}

function planFromFolderNames(folder: string, pictures: string[]): ImportPlan {
  const plan: ImportPlan = { files: [], skipped: [] };
  for (const file of pictures) {
    const labels = new Set(
      file
        .split('/')
        .slice(0, -1)
        .flatMap((name) => labelNamed(name) ?? []),
    );
    // The folder's own name counts only for pictures that lie directly in it: 煤矸石 often names a whole dataset.
    const [label = file.includes('/') ? undefined : labelNamed(basename(folder))] = labels;
    if (labels.size > 1) plan.skipped.push({ file, problem: problem('twoClassesInPath') });
    else if (label) plan.files.push({ file, label, lump: null });
    else plan.skipped.push({ file, problem: problem('noClassInPath') });
  }
  if (plan.skipped.filter(({ problem }) => problem.code === 'noClassInPath').length === pictures.length) {
    const names = new Set(pictures.map((file) => basename(join(folder, file, '..'))));
    fail('noClassFolders', { path: folder, names: [...names].slice(0, FOLDER_NAMES_SHOWN).join(', ') });
  }
  return plan;
}

/** Only files inside the folder can be named. As on Windows, letter case matters only where it tells two apart. */
function planFromSheet(folder: string, rows: SheetRow[], all: string[], pictures: string[]): ImportPlan {
  const exact = new Set(all);
  const loose = Map.groupBy(all, plain);
  const listed = new Map<string, LabelledFile>();
  const skipped: Skipped[] = [];
  for (const { line, file: written, label, lump } of rows) {
    const name = posix.normalize(isAbsolute(written) ? relative(folder, written).replaceAll('\\', '/') : written);
    const alike = loose.get(plain(name)) ?? [];
    if (!exact.has(name) && alike.length !== 1) {
      skipped.push({ file: written, problem: problem('sheetFileMissing') });
      continue;
    }
    const file = exact.has(name) ? name : alike[0];
    const before = listed.get(file);
    if (before && (before.label !== label || before.lump !== lump)) fail('sheetContradiction', { line, file });
    listed.set(file, { file, label, lump });
  }
  for (const file of pictures) if (!listed.has(file)) skipped.push({ file, problem: problem('notInSheet') });
  // In the folder's order, so that sorting the sheet changes no split.
  return { files: all.flatMap((file) => listed.get(file) ?? []), skipped };
}

/** Which files of a folder to import, under which label: by its labels.csv if it has one, or else by folder names. */
export function planImport(folder: string, encoding: SheetEncoding): ImportPlan {
  const all = filesBelow(folder);
  const pictures = all.filter((file) => isImageName(basename(file)));
  if (pictures.length === 0) fail('noImages', { path: folder });
  const sheet = all.find((file) => file.toLowerCase() === 'labels.csv');
  if (!sheet) return planFromFolderNames(folder, pictures);
  return planFromSheet(folder, readLabelSheet(readLimited(join(folder, sheet), MAX_SHEET_MB), encoding), all, pictures);
}
