import { Connection } from './connection.ts';

const CROPS_A_STEP = 64;
const COPIED_APART = ['crop_contents', 'feature_sets', 'feature_rows'];

/**
 * Copies a project into a new file, yielding the share done between steps, when it holds no lock.
 * SQLite's own backup starts again whenever another program writes, so during capture it would never end. Here the
 * pictures, which never change, go a few at a time; the last step takes those added since and all else at one moment.
 */
export function* copyProject(sourcePath: string, targetPath: string): Generator<number> {
  const copy = new Connection(targetPath, true);
  try {
    // Until it is whole and renamed, this file matters to nobody.
    for (const pragma of ['synchronous = OFF', 'foreign_keys = OFF']) copy.run(`PRAGMA ${pragma}`);
    copy.run('ATTACH @sourcePath AS source', { sourcePath });
    const schema = copy.all<{ type: string; name: string; sql: string }>(
      `SELECT type, name, sql FROM source.sqlite_schema WHERE name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY rowid`,
    );
    const [tables, others] = [true, false].map((wanted) => schema.filter(({ type }) => (type === 'table') === wanted));
    for (const { sql } of tables) copy.run(sql);

    const lastIdIn = (file: string): number => copy.value(`SELECT max(crop_id) FROM ${file}.crop_contents`) ?? 0;
    const copyPictures = (count: number): void =>
      void copy.run(
        'INSERT INTO main.crop_contents SELECT * FROM source.crop_contents WHERE crop_id > @after LIMIT @count',
        { after: lastIdIn('main'), count },
      );
    while (lastIdIn('source') - lastIdIn('main') > CROPS_A_STEP) {
      copyPictures(CROPS_A_STEP);
      yield lastIdIn('main') / lastIdIn('source');
    }
    copy.snapshot(() => {
      copyPictures(-1);
      for (const { name } of tables.filter(({ name }) => !COPIED_APART.includes(name))) {
        copy.run(`INSERT INTO main."${name}" SELECT * FROM source."${name}"`);
      }
    });
    for (const { sql } of others) copy.run(sql);
    for (const name of ['application_id', 'user_version']) {
      copy.run(`PRAGMA main.${name} = ${copy.value<number>(`PRAGMA source.${name}`)}`);
    }
  } finally {
    copy.close();
  }
}
