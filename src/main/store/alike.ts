import type { Connection } from './connection.ts';
import { IN_ALIKE_GROUP } from './crop-sql.ts';

/** The crops that have a signature, oldest first. Those before `firstNew` have been compared with each other. */
export interface SignedCrops {
  ids: number[];
  signatures: Uint8Array;
  firstNew: number;
  lastCropId: number;
}

/** Groups of near-duplicates. */
export class Alike {
  constructor(private readonly sql: Connection) {}

  isSearched(): boolean {
    return !this.sql.value('SELECT (SELECT max(id) FROM crops) > alike_checked_crop_id FROM dataset_state');
  }

  /** Nothing, if no crop has been added since the last search. */
  unsearched(): SignedCrops | undefined {
    return this.sql.snapshot(() => {
      if (this.isSearched()) return undefined;
      const checkedId = this.sql.value<number>('SELECT alike_checked_crop_id FROM dataset_state') ?? 0;
      const lastCropId = this.sql.value<number>('SELECT max(id) FROM crops') ?? 0;
      const signed = 'FROM crop_origins WHERE signature IS NOT NULL';
      const ids = this.sql.column<number>(`SELECT crop_id ${signed} ORDER BY crop_id`);
      // One value, because a buffer for each crop costs more than the search.
      const joined = `SELECT unhex(group_concat(hex(signature), '' ORDER BY crop_id)) ${signed}`;
      const signatures = this.sql.value<Uint8Array>(joined) ?? new Uint8Array();
      return { ids, signatures, firstNew: ids.findLastIndex((id) => id <= checkedId) + 1, lastCropId };
    });
  }

  /** Also of crops that a person has called not alike. */
  foundGroups(): { id: number; alikeGroup: number }[] {
    return this.sql.all('SELECT id, alike_group AS alikeGroup FROM crops WHERE alike_group IS NOT NULL');
  }

  /** To be called inside a transaction. */
  save(groupOfCrop: Iterable<[id: number, group: number]>, lastCropId: number): void {
    for (const [id, group] of groupOfCrop) {
      this.sql.run('UPDATE crops SET alike_group = @group WHERE id = @id AND alike_group IS NOT @group', { id, group });
    }
    this.sql.run('UPDATE dataset_state SET alike_checked_crop_id = @lastCropId', { lastCropId });
  }

  /** Crops in the bin count too: they still show that two lumps are one. */
  members(): { id: number; lump: number | null; alikeGroup: number }[] {
    return this.sql.all(`SELECT id, lump_id AS lump, alike_group AS alikeGroup FROM crops WHERE ${IN_ALIKE_GROUP}`);
  }
}
