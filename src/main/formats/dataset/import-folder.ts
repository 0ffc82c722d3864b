import { basename, posix, resolve } from 'node:path';
import type { ImportPreview, ImportRequest } from '#shared/contract/dataset.ts';
import type { Label } from '#shared/dataset.ts';
import { attempt, fail, problem } from '#shared/problem.ts';
import { filesBelow } from '../folders.ts';
import { isImageName } from '../image-file.ts';
import { isNamedForLabels, isSheetName, readLabelSheet, type SheetRow } from './label-sheet.ts';
import { labelNamed, plain } from './labels.ts';

const NAMES_IN_A_MESSAGE = 6;
const MOST_QUESTIONS = 40;
/** Folders that arrange a dataset without naming a class. */
const ARRANGING = /^(train(ing)?|test(ing)?|val(id(ation)?)?|images?|训练集?|测试集?|验证集?)$/;

export interface LabelledFile extends Pick<SheetRow, 'lump' | 'simulated' | 'scaleFactor'> {
  /** Relative to the folder. */
  file: string;
  label: Label;
}

export interface ImportPlan extends Pick<ImportPreview, 'sheets' | 'sheet' | 'questions' | 'skipped' | 'problem'> {
  files: LabelledFile[];
}

type Labelling = Pick<ImportPlan, 'files' | 'questions' | 'skipped' | 'problem'>;
type MeaningOf = (name: string) => Label | undefined;

function questionsAbout(names: string[]): ImportPlan['questions'] {
  return [...Map.groupBy(names, plain).values()]
    .map((alike) => ({ name: alike[0], pictures: alike.length }))
    .sort((a, b) => b.pictures - a.pictures)
    .slice(0, MOST_QUESTIONS);
}

function byFolderNames(folder: string, pictures: string[], meaningOf: MeaningOf): Labelling {
  const plan: Labelling = { files: [], skipped: [], questions: [] };
  const unknown: string[] = [];
  for (const [inner, files] of Map.groupBy(pictures, (file) => posix.dirname(file))) {
    // The folder's own name counts only for pictures that lie directly in it: 煤矸石 often names a whole dataset.
    const names = inner === '.' ? [basename(folder)] : inner.split('/');
    const telling = names.filter((name, at) => at === names.length - 1 || !ARRANGING.test(plain(name)));
    const asked = names.some(labelNamed) ? [] : telling;
    const [label, other] = new Set(names.flatMap((name) => meaningOf(name) ?? []));
    for (const file of files) {
      unknown.push(...asked);
      if (label && !other) plan.files.push({ file, label, lump: null, simulated: false, scaleFactor: 1 });
      else plan.skipped.push({ file, problem: problem(other ? 'twoClassesInPath' : 'noClassInPath') });
    }
  }
  plan.questions = questionsAbout(unknown);
  if (plan.files.length === 0 && unknown.length > 0) {
    const names = plan.questions.slice(0, NAMES_IN_A_MESSAGE).map(({ name }) => name);
    plan.problem = problem('noClassFolders', { path: folder, names: names.join(', ') });
  }
  return plan;
}

/**
 * The files that a sheet's path may mean; only those inside the folder can be named. As on Windows, letter case matters
 * only where it tells two apart. A full path may come from another computer, and a bare name may lie in any folder.
 */
function fileFinder(all: string[]): (written: string) => string[] {
  const exact = new Set(all);
  let loose: { byPath: Map<string, string[]>; byName: Map<string, string[]> } | undefined;
  return (written) => {
    if (exact.has(written)) return [written];
    loose ??= { byPath: Map.groupBy(all, plain), byName: Map.groupBy(all, (file) => plain(posix.basename(file))) };
    const path = plain(posix.normalize(written));
    if (loose.byPath.has(path) || !path.includes('/')) return loose.byPath.get(path) ?? loose.byName.get(path) ?? [];
    const parts = /^(\/|[a-z]:)/.test(path) ? path.split('/') : [];
    return parts.map((_, from) => loose?.byPath.get(parts.slice(from).join('/'))).find(Boolean) ?? [];
  };
}

function bySheet(rows: SheetRow[], all: string[], pictures: string[], meaningOf: MeaningOf): Labelling {
  const unknown = rows.filter(({ labelText }) => labelText && !labelNamed(labelText));
  const plan: Labelling = { files: [], skipped: [], questions: questionsAbout(unknown.map((row) => row.labelText)) };
  const unanswered = unknown.find(({ labelText }) => !meaningOf(labelText));
  if (unanswered) {
    return { ...plan, problem: problem('sheetUnknownLabel', { line: unanswered.line, value: unanswered.labelText }) };
  }

  const find = fileFinder(all);
  const listed = new Map<string, LabelledFile>();
  for (const { line, file: written, labelText, ...facts } of rows) {
    const [file, other] = find(written);
    if (!file || other) {
      plan.skipped.push({ file: written, problem: problem(other ? 'sheetFileAmbiguous' : 'sheetFileMissing') });
      continue;
    }
    const [label, before] = [meaningOf(labelText) ?? 'unlabelled', listed.get(file)];
    if (before && (before.label !== label || before.lump !== facts.lump)) fail('sheetContradiction', { line, file });
    listed.set(file, { file, label, ...facts });
  }
  for (const file of pictures) if (!listed.has(file)) plan.skipped.push({ file, problem: problem('notInSheet') });
  // In the folder's order, so that sorting the sheet changes no split.
  return { ...plan, files: all.flatMap((file) => listed.get(file) ?? []) };
}

/** Which files of a folder to import, under which label. What the user can put right in the preview is its `problem`. */
export async function planImport(request: ImportRequest): Promise<ImportPlan> {
  const folder = resolve(request.folder);
  const all = filesBelow(folder);
  const pictures = all.filter((file) => isImageName(posix.basename(file)));
  if (pictures.length === 0) fail('noImages', { path: folder });
  const answers = new Map(request.meanings.map(([name, label]) => [plain(name), label]));
  const meaningOf: MeaningOf = (name) => answers.get(plain(name)) ?? labelNamed(name);

  const sheets = all.filter(isSheetName);
  const named = sheets.filter(isNamedForLabels);
  const empty = { sheets, sheet: null, files: [], skipped: [], questions: [] };
  if (request.sheet === undefined && named.length > 1) {
    return { ...empty, problem: problem('severalSheets', { names: named.join(', ') }) };
  }
  const sheet = request.sheet === undefined ? named.at(0) : request.sheet;
  if (!sheet) return { ...empty, ...byFolderNames(folder, pictures, meaningOf) };

  const outcome = await attempt(async () =>
    bySheet(await readLabelSheet(resolve(folder, sheet), request.encoding), all, pictures, meaningOf),
  );
  const { problem: reason, ...labelling } = 'value' in outcome ? outcome.value : outcome;
  return { ...empty, ...labelling, sheet, problem: reason && problem('inSheet', { sheet, reason }) };
}
