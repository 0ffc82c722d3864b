import { hash } from 'node:crypto';
import type { ClassLabel, DataDescription, Part, Source } from '#shared/dataset.ts';
import type { SplitSettings, SplitSummary, VersionListing } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import type { Connection } from './connection.ts';
import { AMONG_IDS, noteChange, OF_SOURCE, TRAINABLE } from './crop-sql.ts';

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

/** The crops that can be trained on, and the ways they have been divided. */
export class Splits {
  constructor(private readonly sql: Connection) {}

  members(source: Source): Member[] {
    const sql = `SELECT id, label, lump_id AS lump FROM crops WHERE ${TRAINABLE} AND ${OF_SOURCE} ORDER BY id`;
    return this.sql.all(sql, { source });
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

  versions(): VersionListing[] {
    return this.sql
      .all<{ version: number; createdAt: string; data: string }>(
        'SELECT id AS version, created_at AS createdAt, data_json AS data FROM versions ORDER BY id DESC',
      )
      .map((row) => ({ ...row, data: JSON.parse(row.data) as DataDescription }));
  }

  show(members: readonly Member[], { settings, testCropIds }: FrozenSplit): void {
    const mark = (ids: number[], part: Part): void =>
      void this.sql.run(`UPDATE crops SET part = @part WHERE ${AMONG_IDS}`, { part, ids: JSON.stringify(ids) });
    this.sql.transaction(() => {
      this.sql.run('UPDATE crops SET part = NULL WHERE part IS NOT NULL');
      mark(
        members.map(({ id }) => id),
        'train',
      );
      mark(testCropIds, 'test');
      noteChange(this.sql);
      this.sql.run('REPLACE INTO shown_split VALUES (1, @settings, FALSE)', { settings: JSON.stringify(settings) });
    });
  }

  shown(): Omit<SplitSummary, 'parts'> | undefined {
    const row = this.sql.one<{ settings: string; stale: number }>(
      'SELECT settings_json AS settings, stale FROM shown_split',
    );
    return row && { settings: JSON.parse(row.settings) as SplitSettings, stale: Boolean(row.stale) };
  }
}
