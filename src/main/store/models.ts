import { fail } from '#shared/problem.ts';
import type { ModelCard, ModelListing } from '#shared/results.ts';
import type { Connection } from './connection.ts';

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
}
