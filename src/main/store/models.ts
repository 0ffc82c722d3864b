import type { ModelCard, ModelListing, ServiceEntry } from '#shared/model.ts';
import { fail } from '#shared/problem.ts';
import type { Connection } from './connection.ts';

const STANDING = 'FROM model_service WHERE rolled_back_at IS NULL ORDER BY id DESC';

export class Models {
  constructor(private readonly sql: Connection) {}

  add(card: ModelCard, fileText: string, splitId: number): number {
    return this.sql.run('INSERT INTO models (split_id, card_json, file_text) VALUES (@splitId, @json, @fileText)', {
      splitId,
      json: JSON.stringify(card),
      fileText,
    });
  }

  list(): ModelListing[] {
    return this.sql
      .all<{ id: number; json: string }>('SELECT id, card_json AS json FROM models ORDER BY id DESC')
      .map(({ id, json }) => ({ id, card: JSON.parse(json) as ModelCard }));
  }

  fileText(id: number): string {
    return this.sql.value<string>('SELECT file_text FROM models WHERE id = @id', { id }) ?? fail('noModel');
  }

  /** The frozen dataset that the model was made from, and the crops of it that were kept for testing. */
  split(id: number): { version: number; testCropIds: number[] } {
    const sql = `SELECT version_id AS version, test_crop_ids_json AS json
      FROM models JOIN splits ON splits.id = split_id WHERE models.id = @id`;
    const { version, json } = this.sql.one<{ version: number; json: string }>(sql, { id }) ?? fail('noModel');
    return { version, testCropIds: JSON.parse(json) as number[] };
  }

  inService(): number | undefined {
    return this.sql.value(`SELECT model_id ${STANDING}`);
  }

  /** Latest first. */
  serviceHistory(): ServiceEntry[] {
    return this.sql.all(`SELECT model_id AS modelId, started_at AS startedAt, rolled_back_at AS rolledBackAt
      FROM model_service ORDER BY id DESC`);
  }

  putInService(id: number): void {
    if (this.inService() === id) return;
    this.sql.run('INSERT INTO model_service VALUES (NULL, @id, @now, NULL)', { id, now: new Date().toISOString() });
  }

  /** Goes back to the model that was in service before. Done again, it goes further back. */
  rollBack(): void {
    const standing = this.sql.all<{ id: number }>(`SELECT id ${STANDING} LIMIT 2`);
    if (standing.length < 2) fail('noEarlierModel');
    this.sql.run('UPDATE model_service SET rolled_back_at = @now WHERE id = @id', {
      ...standing[0],
      now: new Date().toISOString(),
    });
  }
}
