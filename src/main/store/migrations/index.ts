import type { Database } from 'better-sqlite3';
import dataset from './001-dataset.sql?raw';
import comparisons from './002-comparisons.sql?raw';
import models from './003-models.sql?raw';
import calibration from './004-calibration.sql?raw';

/** Migration n takes a project from format n - 1 to n. A released one never changes. */
export const MIGRATIONS: readonly string[] = [dataset, comparisons, models, calibration];

/** "GLab", in the file's header. */
export const APPLICATION_ID = 0x474c6162;

/** All steps and the new format number are one transaction, so a failure leaves the file as it was. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  const format = (): number => database.pragma('user_version', { simple: true }) as number;
  if (format() === migrations.length) return;
  database
    .transaction(() => {
      // Read again under the lock: another program may have just done this.
      for (const migration of migrations.slice(format())) database.exec(migration);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
