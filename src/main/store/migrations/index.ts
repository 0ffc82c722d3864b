import { renameSync, rmSync } from 'node:fs';
import { parse, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import dataset from './001-dataset.sql?raw';
import comparisons from './002-comparisons.sql?raw';
import models from './003-models.sql?raw';
import calibration from './004-calibration.sql?raw';

/** Migration n takes a project from format n - 1 to n. A released one never changes. */
export const MIGRATIONS: readonly string[] = [dataset, comparisons, models, calibration];

/** "GLab", in the file's header. */
export const APPLICATION_ID = 0x474c6162;

const formatOf = (database: Database): number => database.pragma('user_version', { simple: true }) as number;

/** Leaves a copy beside a project of an older format, which the release that wrote it can still open. */
export function backUpBeforeMigrating(database: Database): void {
  const format = formatOf(database);
  if (format === 0 || format >= MIGRATIONS.length) return;
  const { dir, name, ext } = parse(database.name);
  const partial = join(dir, `.${name}.${process.pid}.partial`);
  try {
    database.prepare('VACUUM INTO ?').run(partial);
    // Another program may have migrated it meanwhile, and its copy is then the one to keep.
    if (formatOf(database) === format) renameSync(partial, join(dir, `${name}.format-${format}${ext}`));
  } finally {
    rmSync(partial, { force: true });
  }
}

/** All steps and the new format number are one transaction, so a failure leaves the file as it was. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  if (formatOf(database) === migrations.length) return;
  database
    .transaction(() => {
      // Read again under the lock: another program may have just done this.
      for (const migration of migrations.slice(formatOf(database))) database.exec(migration);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
