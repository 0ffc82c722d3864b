import { randomUUID } from 'node:crypto';
import { joinLumps, lumpKeyOf } from '#core/dataset/groups.ts';
import type { DatasetSummary, Edit, EditKind, Label, LabelOrigin } from '#shared/dataset.ts';
import type { Connection } from './connection.ts';
import { AMONG_IDS, DOUBTED, IN_ALIKE_GROUP, MODEL_LABEL, noteChange, now, SUGGESTED } from './crop-sql.ts';

const MOST_UNDO_STEPS = 1000;

/** Each crop's new lump is worked out beforehand, into a temporary table. */
const MOVING = {
  column: 'lump_id',
  value: '(SELECT to_lump FROM moves WHERE moved = id)',
  where: 'id IN (SELECT moved FROM moves)',
};

/** The column of `crops` that an edit changes, its new value, and the crops that it reaches. */
const EDITS: Record<EditKind, { column: string; value: string; where: string }> = {
  relabel: { column: 'label', value: '@label', where: AMONG_IDS },
  accept: { column: 'label', value: MODEL_LABEL, where: `${AMONG_IDS} AND ${SUGGESTED}` },
  bin: { column: 'binned', value: 'TRUE', where: AMONG_IDS },
  restore: { column: 'binned', value: 'FALSE', where: AMONG_IDS },
  merge: MOVING,
  mergeAlike: MOVING,
  separate: MOVING,
  notAlike: { column: 'not_alike', value: 'TRUE', where: `${AMONG_IDS} AND ${IN_ALIKE_GROUP}` },
};

const NEXT = {
  undo: 'SELECT id, kind, crops FROM edits WHERE NOT undone ORDER BY id DESC LIMIT 1',
  redo: 'SELECT id, kind, crops FROM edits WHERE undone ORDER BY id LIMIT 1',
};

/** What people do to crops. Each edit is stored with the values before and after, so undo outlives the program. */
export class Edits {
  constructor(private readonly sql: Connection) {}

  /** Returns how many crops changed. An edit that changes none leaves undo and redo as they were. */
  make(kind: EditKind, cropIds: readonly number[], label?: Label): number {
    const { column, value, where } = EDITS[kind];
    const ids = JSON.stringify(cropIds);
    return this.sql.transaction(() => {
      const values = { ids, label, kind };
      if (kind === 'relabel') {
        this.sql.run(
          `UPDATE crops SET confirmed_label = label WHERE ${where} AND ${DOUBTED} AND label = @label`,
          values,
        );
        this.sql.run(`UPDATE crops SET dispute = 'settled' WHERE ${where} AND dispute = 'open'`, values);
      }
      if (column === 'lump_id') this.#planMoves(kind, ids);
      const changing = `FROM crops WHERE ${where} AND ${column} IS NOT ${value}`;
      const crops = this.sql.value<number>(`SELECT count(*) ${changing}`, values) ?? 0;
      if (crops === 0) return 0;
      this.sql.run('DELETE FROM edits WHERE undone');
      const id = this.sql.run('INSERT INTO edits VALUES (NULL, @kind, @crops, FALSE)', { kind, crops });
      this.sql.run(`INSERT INTO edit_changes SELECT @id, id, ${column}, ${value} ${changing}`, { ...values, id });
      this.sql.run(`DELETE FROM edits WHERE id <= @id - ${MOST_UNDO_STEPS}`, { id });
      this.#apply(id, kind, kind === 'accept' ? 'accepted' : 'person');
      return crops;
    });
  }

  step(direction: 'undo' | 'redo'): void {
    this.sql.transaction(() => {
      const edit = this.sql.one<Edit & { id: number }>(NEXT[direction]);
      if (!edit) return;
      this.sql.run('UPDATE edits SET undone = NOT undone WHERE id = @id', { id: edit.id });
      this.#apply(edit.id, edit.kind, direction);
    });
  }

  next(): Pick<DatasetSummary, 'undo' | 'redo'> {
    return { undo: this.sql.one(NEXT.undo), redo: this.sql.one(NEXT.redo) };
  }

  /** Merging takes whole lumps: a part left behind could fall on the other side of a split. */
  #planMoves(kind: EditKind, ids: string): void {
    const chosen = this.sql.all<{ id: number; lump: number | null; alikeGroup: number | null }>(
      `SELECT id, iif(@kind = 'separate', NULL, lump_id) AS lump, iif(@kind = 'mergeAlike', alike_group, NULL) AS alikeGroup
       FROM crops WHERE ${AMONG_IDS} AND (@kind <> 'mergeAlike' OR ${IN_ALIKE_GROUP})`,
      { kind, ids },
    );
    const joined = joinLumps(chosen);
    this.sql.run('CREATE TEMP TABLE IF NOT EXISTS moves (moved INTEGER PRIMARY KEY, to_lump INTEGER)');
    this.sql.run('DELETE FROM moves');
    for (const crops of Map.groupBy(chosen, (crop) => joined.leaderOf(lumpKeyOf(crop))).values()) {
      const lumps = [...new Set(crops.flatMap(({ lump }) => lump ?? []))].sort((a, b) => a - b);
      const name = `lump-${randomUUID().slice(-12)}`;
      this.sql.run(
        `INSERT INTO moves SELECT id, @lump FROM crops
         WHERE ${AMONG_IDS} OR lump_id IN (SELECT value FROM json_each(@lumps))`,
        {
          lump: lumps.at(0) ?? this.sql.run('INSERT INTO lumps (name) VALUES (@name)', { name }),
          ids: JSON.stringify(crops.map(({ id }) => id)),
          lumps: JSON.stringify(lumps),
        },
      );
    }
  }

  #apply(id: number, kind: EditKind, origin: LabelOrigin): void {
    const { column } = EDITS[kind];
    const value = origin === 'undo' ? 'old_value' : 'new_value';
    const changes = 'FROM edit_changes WHERE edit_id = @id';
    this.sql.run(`UPDATE crops SET ${column} = ${value} ${changes} AND crop_id = crops.id`, { id });
    if (column === 'label') {
      const sql = `INSERT INTO label_history SELECT NULL, crop_id, ${value}, @origin, @now ${changes}`;
      this.sql.run(sql, { id, origin, now: now() });
    }
    noteChange(this.sql);
  }
}
