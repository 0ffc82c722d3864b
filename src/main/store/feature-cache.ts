import type { Connection } from './connection.ts';

const MOST_SETS = 3;

/** Feature rows that were computed before, for the latest few keys. */
export class FeatureCache {
  constructor(private readonly sql: Connection) {}

  /** Copies each crop's row into its place in `rows`, and returns the places that are left unfilled. */
  fill(key: string, crops: readonly { id: number }[], rows: readonly Float64Array[]): number[] {
    return this.sql.snapshot(() => {
      const setId = this.sql.value<number>('SELECT id FROM feature_sets WHERE key = @key', { key });
      return [...crops.keys()].filter((place) => {
        const sql = 'SELECT float64s FROM feature_rows WHERE set_id = @setId AND crop_id = @id';
        const bytes = setId && this.sql.value<Uint8Array>(sql, { setId, id: crops[place].id });
        if (bytes) bytesOf(rows[place]).set(bytes);
        return !bytes;
      });
    });
  }

  keep(key: string, rows: readonly [cropId: number, row: Float64Array][]): void {
    this.sql.transaction(() => {
      this.sql.run('INSERT OR IGNORE INTO feature_sets (key) VALUES (@key)', { key });
      this.sql.run(`DELETE FROM feature_sets WHERE id <= (SELECT max(id) FROM feature_sets) - ${MOST_SETS}`);
      const sql = 'INSERT OR IGNORE INTO feature_rows SELECT id, @id, @bytes FROM feature_sets WHERE key = @key';
      for (const [id, row] of rows) this.sql.run(sql, { key, id, bytes: bytesOf(row) });
    });
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: Float64Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
