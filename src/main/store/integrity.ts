import { hash } from 'node:crypto';
import { type Problem, problem } from '#shared/problem.ts';
import type { Connection } from './connection.ts';

/** Checks that each hold the lock briefly, so that capture can go on between them. Pictures are checked apart. */
export function integrityChecks(sql: Connection): (() => Problem[])[] {
  const damage = (messages: string[]): Problem[] =>
    messages.map((message) => problem('projectDamaged', { path: sql.path, message }));
  const tables = sql.column<string>(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'crop_contents'`);
  const checkTable = (table: string) => (): Problem[] =>
    damage([
      ...sql.column<string>(`PRAGMA integrity_check("${table}")`).filter((message) => message !== 'ok'),
      ...sql.column<string>(
        `SELECT DISTINCT "table" || ' refers to missing ' || parent FROM pragma_foreign_key_check(@table)`,
        { table },
      ),
    ]);
  const checkLabels = (): Problem[] =>
    sql
      .column<number>(
        `SELECT id FROM crops WHERE label IS NOT
           (SELECT label FROM label_history WHERE crop_id = crops.id ORDER BY label_history.id DESC LIMIT 1)`,
      )
      .map((id) => problem('labelUnrecorded', { id }));
  const checkVersion = (version: number) => (): Problem[] => {
    const [{ sha256, members }] = sql.all<{ sha256: string; members: string }>(
      'SELECT sha256, members_json AS members FROM versions WHERE id = @version',
      { version },
    );
    const lost = `SELECT count(*) FROM json_each(@members) WHERE value ->> 0 NOT IN (SELECT id FROM crops)`;
    const isWhole = hash('sha256', members) === sha256 && sql.value(lost, { members }) === 0;
    return isWhole ? [] : [problem('versionDamaged', { version })];
  };
  return [
    ...['sqlite_schema', ...tables].map(checkTable),
    checkLabels,
    ...sql.column<number>('SELECT id FROM versions').map(checkVersion),
  ];
}
