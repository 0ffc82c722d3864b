import { hash } from 'node:crypto';
import type { ClassCounts, ClassLabel, DataDescription, Part, Source } from '#shared/dataset.ts';
import type { ProfileMark, SplitSettings, SplitSummary } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import type { Connection } from './connection.ts';

export interface Member {
  id: number;
  label: ClassLabel;
  lump: number | null;
}

/** The crops that something is made from. */
export interface Selection {
  members: Member[];
  data: DataDescription;
}

export interface FrozenSplit {
  settings: SplitSettings;
  testCropIds: number[];
}

const TRAINABLE = `FROM crops WHERE label IN ('coal', 'gangue')
  AND (@source = 'both' OR simulated = (@source = 'simulated'))`;
const CLASS_COUNTS = `count(*) FILTER (WHERE label = 'coal') AS coal, count(*) FILTER (WHERE label = 'gangue') AS gangue`;
const LAST_LABEL_CHANGE = '(SELECT coalesce(max(id), 0) FROM label_history)';

/** The crops that can be trained on, and the ways they have been divided. */
export class Splits {
  constructor(private readonly sql: Connection) {}

  members(source: Source): Member[] {
    return this.sql.all(`SELECT id, label, lump_id AS lump ${TRAINABLE} ORDER BY id`, { source });
  }

  describe(source: Source): DataDescription {
    type Row = Omit<DataDescription, 'scaleFactors' | 'profiles'> & { least: number; greatest: number };
    const [{ least, greatest, ...counts }] = this.sql.all<Row>(
      `SELECT ${CLASS_COUNTS}, count(DISTINCT lump_id) + count(*) - count(lump_id) AS lumps,
         count(*) FILTER (WHERE simulated) AS simulatedCrops,
         coalesce(min(scale_factor), 1) AS least, coalesce(max(scale_factor), 1) AS greatest ${TRAINABLE}`,
      { source },
    );
    const profiles = this.sql
      .all<{ mark: string; crops: number }>(
        `SELECT conditions_json -> 'profile' AS mark, count(*) AS crops FROM crop_contents
         WHERE mark IS NOT NULL AND crop_id IN (SELECT id ${TRAINABLE}) GROUP BY mark ORDER BY crops DESC`,
        { source },
      )
      .map(({ mark, crops }) => ({ ...(JSON.parse(mark) as ProfileMark), crops }));
    return { ...counts, profiles, scaleFactors: [least, greatest] };
  }

  /** Freezes these crops, unless the same are frozen already, and returns the version's number. */
  saveVersion({ members, data }: Selection): number {
    const json = JSON.stringify(members.map(({ id, label, lump }) => [id, label, lump]));
    const values = { json, sha256: hash('sha256', json), data: JSON.stringify(data), now: new Date().toISOString() };
    return (
      this.sql.value<number>('SELECT id FROM versions WHERE sha256 = @sha256', values) ??
      this.sql.run('INSERT INTO versions VALUES (NULL, @sha256, @now, @data, @json)', values)
    );
  }

  version(version: number): Selection {
    const sql = 'SELECT data_json AS data, members_json AS members FROM versions WHERE id = @version';
    const row = this.sql.one<{ data: string; members: string }>(sql, { version }) ?? fail('noVersion', { version });
    const members = JSON.parse(row.members) as [number, ClassLabel, number | null][];
    return {
      members: members.map(([id, label, lump]) => ({ id, label, lump })),
      data: JSON.parse(row.data) as DataDescription,
    };
  }

  add(version: number, { settings, testCropIds }: FrozenSplit): number {
    return this.sql.run('INSERT INTO splits VALUES (NULL, @version, @settings, @testCropIds)', {
      version,
      settings: JSON.stringify(settings),
      testCropIds: JSON.stringify(testCropIds),
    });
  }

  show(selection: Selection, split: FrozenSplit): void {
    const mark = (ids: number[], part: Part): void =>
      void this.sql.run('UPDATE crops SET part = @part WHERE id IN (SELECT value FROM json_each(@ids))', {
        part,
        ids: JSON.stringify(ids),
      });
    this.sql.transaction(() => {
      const splitId = this.add(this.saveVersion(selection), split);
      this.sql.run(`REPLACE INTO shown_split VALUES (1, @splitId, ${LAST_LABEL_CHANGE})`, { splitId });
      this.sql.run('UPDATE crops SET part = NULL');
      mark(
        selection.members.map(({ id }) => id),
        'train',
      );
      mark(split.testCropIds, 'test');
    });
  }

  shown(): SplitSummary | undefined {
    const row = this.sql.one<{ settings: string; stale: number }>(
      `SELECT settings_json AS settings, last_label_change <> ${LAST_LABEL_CHANGE} AS stale
       FROM shown_split JOIN splits ON splits.id = split_id`,
    );
    if (!row) return undefined;
    const [train, test] = ['train', 'test'].flatMap((part) =>
      this.sql.all<ClassCounts>(`SELECT ${CLASS_COUNTS} FROM crops WHERE part = @part`, { part }),
    );
    return { settings: JSON.parse(row.settings) as SplitSettings, stale: Boolean(row.stale), parts: { train, test } };
  }
}
