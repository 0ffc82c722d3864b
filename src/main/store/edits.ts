import { randomUUID } from 'node:crypto';
import type { DatasetSummary, Edit, EditKind, Label, LabelOrigin } from '#shared/dataset.ts';
import type { Connection } from './connection.ts';
import { AMONG_IDS, IN_ALIKE_GROUP, MODEL_LABEL, noteChange, now, SUGGESTED } from './crop-sql.ts';

const MOST_UNDO_STEPS = 1000;

/** The column of `crops` that an edit changes, its new value, and the crops that it reaches. */
const EDITS: Record<EditKind, { column: string; value: string; where: string }> = {
  relabel: { column: 'label', value: '@label', where: AMONG_IDS },
  accept: { column: 'label', value: MODEL_LABEL, where: `${AMONG_IDS} AND ${SUGGESTED}` },
  bin: { column: 'binned', value: 'TRUE', where: AMONG_IDS },
  restore: { column: 'binned', value: 'FALSE', where: AMONG_IDS },
  // Whole lumps are merged: leaving part of one behind would let it fall on the other side of a split.
  merge: {
    column: 'lump_id',
    value: '@lumpId',
    where: `(${AMONG_IDS} OR lump_id IN (SELECT lump_id FROM crops WHERE ${AMONG_IDS}))`,
  },
  separate: { column: 'lump_id', value: '@lumpId', where: AMONG_IDS },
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
      // Giving a crop the label that it has settles any doubt about it.
      if (column === 'label') this.sql.run(`UPDATE crops SET reviewed = TRUE WHERE ${where}`, { ids });
      const values = { ids, label, kind, lumpId: column === 'lump_id' ? this.#lumpFor(kind, ids) : null };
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

  /** A merge keeps the name of its oldest lump. */
  #lumpFor(kind: EditKind, ids: string): number {
    const oldest = this.sql.value<number | null>(`SELECT min(lump_id) FROM crops WHERE ${AMONG_IDS}`, { ids });
    if (kind === 'merge' && oldest) return oldest;
    return this.sql.run('INSERT INTO lumps (name) VALUES (@name)', { name: `lump-${randomUUID().slice(0, 8)}` });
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
