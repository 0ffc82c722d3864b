import { join, parse, resolve } from 'node:path';
import { makeWhole } from '#formats/files.ts';
import { copyProject } from '#store/backup.ts';
import { integrityChecks } from '#store/integrity.ts';
import { timeForName } from '#shared/presentation/numbers.ts';
import { attempt, type Problem, problem, ProblemError, toProblem } from '#shared/problem.ts';
import type { Execution } from '../project/context.ts';
import { prepareToExport } from '../project/exports.ts';
import { pause } from '../project/jobs.ts';

const CROPS_A_TASK = 32;

/** Checks the database, then decodes every crop and compares it with the hash taken when it was stored. */
export async function verifyProject({
  project,
  pool,
  control,
}: Execution): Promise<{ crops: number; problems: Problem[] }> {
  const problems: Problem[] = [];
  const orNoted = <Item>(read: () => Item[], word = (reason: Problem): Problem => reason): Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(word(toProblem(error)));
      return [];
    }
  };
  for (const check of orNoted(() => integrityChecks(project))) {
    for (const found of orNoted(check)) problems.push(found);
    await pause(control, 0);
  }

  const ids = orNoted(() => project.column<number>('SELECT id FROM crops ORDER BY id'));
  const chunks = pool.inChunks(ids, CROPS_A_TASK, async (chunk) => {
    const read = chunk.flatMap((id) =>
      orNoted(
        () => [{ id, ...project.crops.pictures(id) }],
        (reason) => problem('cropUnreadable', { id, reason }),
      ),
    );
    const verdicts = await pool.run(control.signal, 'areIntact', read);
    return read.filter((_, at) => !('value' in verdicts[at] && verdicts[at].value)).map(({ id }) => id);
  });
  for await (const { result, doneShare } of chunks) {
    problems.push(...result.map((id) => problem('cropDamaged', { id })));
    control.report(doneShare);
  }
  return { crops: ids.length, problems };
}

function datedName(projectPath: string): string {
  const { dir, name, ext } = parse(projectPath);
  return join(dir, `${name} ${timeForName()}${ext}`);
}

/** Never replaces a project, and so never an earlier backup. */
export async function backUpProject({ project, control }: Execution, asked?: string): Promise<{ path: string }> {
  const path = resolve(asked ?? datedName(project.path));
  prepareToExport(path);
  await makeWhole(path, async (partial) => {
    const outcome = await attempt(async () => {
      for (const doneShare of copyProject(project.path, partial)) await pause(control, doneShare);
    });
    // The user has never heard of the partial file.
    if ('problem' in outcome)
      throw new ProblemError({ ...outcome.problem, details: { ...outcome.problem.details, path } });
  });
  return { path };
}
