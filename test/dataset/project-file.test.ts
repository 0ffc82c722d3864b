import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate } from '#store/migrations/index.ts';
import { refusal } from '../support/cli.ts';
import { classFolders, newProjectPath, projectFrom } from '../support/pictures.ts';

function withSql(path, sql) {
  new Database(path).exec(sql).close();
  return path;
}

test.each([
  [
    'a newer project',
    async () => withSql(await projectFrom(classFolders(1)), 'PRAGMA user_version = 99'),
    /newer.*format 99/,
  ],
  [
    'another database',
    () => withSql(newProjectPath(), 'PRAGMA journal_mode = WAL; CREATE TABLE t (a)'),
    /not a GangueLab/,
  ],
  ['a text file', (path = newProjectPath()) => (writeFileSync(path, 'hello'), path), /not a GangueLab/],
])('%s is refused untouched', async (_, make, message) => {
  const project = await make();
  const before = readFileSync(project);
  expect(await refusal(['import', classFolders(1), '--project', project])).toMatch(message);
  expect(readFileSync(project).equals(before)).toBe(true);
  expect(readdirSync(dirname(project))).toHaveLength(1);
});

test('a project that is cut short is named as damaged', async () => {
  const project = await projectFrom(classFolders(8));
  writeFileSync(project, readFileSync(project).subarray(0, 9000));
  expect(await refusal(['compare', '--project', project])).toMatch(/is damaged/);
});

test('only a command that adds data creates a project', async () => {
  const project = newProjectPath();
  expect(await refusal(['compare', '--project', project])).toMatch(/does not exist/);
  expect(readdirSync(dirname(project))).toEqual([]);
});

test('migrations run from where the file stands, and all or not at all', () => {
  const database = new Database(':memory:');
  const steps = ['CREATE TABLE t (a); INSERT INTO t VALUES (1)', 'UPDATE t SET a = a + 1'];
  migrate(database, steps.slice(0, 1));
  expect(() => migrate(database, [...steps, 'NONSENSE'])).toThrow(/syntax/);
  migrate(database, steps);
  migrate(database, steps);
  expect([database.pragma('user_version', { simple: true }), database.prepare('SELECT a FROM t').all()]).toEqual([
    2,
    [{ a: 2 }],
  ]);
});
