import type { Connection } from './connection.ts';

/** `@ids` is a JSON list. */
export const AMONG_IDS = 'id IN (SELECT value FROM json_each(@ids))';
export const TRAINABLE = `(label IN ('coal', 'gangue') AND NOT binned)`;
export const OF_SOURCE = `(@source = 'both' OR simulated = (@source = 'simulated'))`;
export const CAPTURED = `batch_id IN (SELECT id FROM batches WHERE kind = 'capture')`;
export const IN_ALIKE_GROUP = '(alike_group IS NOT NULL AND NOT not_alike)';
export const MODEL_LABEL = `iif(score > 0, 'gangue', 'coal')`;
export const SUGGESTED = `(label = 'unlabelled' AND score IS NOT NULL)`;
export const DOUBTED = `(${TRAINABLE} AND score IS NOT NULL AND label <> ${MODEL_LABEL} AND label IS NOT confirmed_label)`;
export const CLASS_COUNTS = `count(*) FILTER (WHERE label = 'coal') AS coal, count(*) FILTER (WHERE label = 'gangue') AS gangue`;

export const now = (): string => new Date().toISOString();

export function outdateSplit(sql: Connection): void {
  sql.run('UPDATE shown_split SET stale = TRUE WHERE NOT stale');
}

/** To be called in every transaction that changes a stored crop's label, lump, part or place in the bin. */
export function noteChange(sql: Connection): void {
  sql.run('UPDATE dataset_state SET revision = revision + 1');
  outdateSplit(sql);
}
