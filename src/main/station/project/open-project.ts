import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { onPath, prepareToWrite } from '#formats/files.ts';
import { projectFormatOf } from '#store/header.ts';
import { MIGRATIONS } from '#store/migrations/index.ts';
import { Project } from '#store/project.ts';
import type { ProjectInfo } from '#shared/contract/project.ts';
import { fail } from '#shared/problem.ts';

function checkOpenable(path: string, create: boolean): void {
  if (create && !existsSync(path)) return prepareToWrite(path);
  const found = onPath(path, () => projectFormatOf(path));
  if (found === undefined || (found === 0 && !create)) return fail('notAProject', { path });
  if (found > MIGRATIONS.length) fail('projectTooNew', { path, found, known: MIGRATIONS.length });
}

/** The one project that a station has open. */
export class OpenProject {
  #open?: { project: Project; info: ProjectInfo; created: boolean };

  get info(): ProjectInfo | null {
    return this.#open?.info ?? null;
  }

  get project(): Project {
    return this.#open?.project ?? fail('noProjectOpen');
  }

  /** If the file is refused, it is untouched and the project open before stays open. */
  open(anyPath: string, create: boolean): ProjectInfo {
    const path = resolve(anyPath);
    checkOpenable(path, create);
    const created = !existsSync(path);
    const project = new Project(path);
    this.close(false);
    this.#open = { project, created, info: { path, name: parse(path).name, opening: randomUUID() } };
    return this.#open.info;
  }

  close(discardIfUnused: boolean): void {
    if (!this.#open) return;
    const { project, created } = this.#open;
    this.#open = undefined;
    const discard = discardIfUnused && created && project.isUnused();
    project.close();
    if (discard) rmSync(project.path);
  }
}
