import { sum } from '#shared/arithmetic.ts';
import { CLASSES } from '#shared/dataset.ts';
import { type Association, type Concern, CONCERNS, type CropFilter, type CropOrder } from '#shared/dataset-views.ts';
import { type FilterChoices, type Health, SHARPNESS_STEP } from '#shared/dataset-views.ts';
import type { Connection } from './connection.ts';
import { CAPTURED, CLASS_COUNTS, DOUBTED, IN_ALIKE_GROUP, SUGGESTED, TRAINABLE } from './crop-sql.ts';

/** Of the mean sharpness. Lenses and scales differ too much for one fixed limit. */
const BLURRED_BELOW_SHARE = 0.6;
const CLIPPED_ABOVE_SHARE = 0.05;

const inAlikeGroupsHaving = (condition: string): string => `(${IN_ALIKE_GROUP} AND alike_group IN
  (SELECT alike_group FROM crops WHERE ${IN_ALIKE_GROUP} AND NOT binned GROUP BY alike_group HAVING ${condition}))`;
const meanSharpness = (label: string): string => `(SELECT avg(sharpness) FROM crops WHERE label = '${label}')`;

const CONCERN_SQL: Record<Concern, string> = {
  suggested: SUGGESTED,
  doubted: DOUBTED,
  alike: inAlikeGroupsHaving('count(DISTINCT coalesce(lump_id, -id)) > 1'),
  conflict: `(dispute IS 'open' OR ${inAlikeGroupsHaving(`count(DISTINCT nullif(label, 'unlabelled')) > 1`)})`,
  // Each class by its own mean, since one may be smoother than the other.
  blurred: `sharpness < ${BLURRED_BELOW_SHARE} * CASE label WHEN 'coal' THEN ${meanSharpness('coal')}
    WHEN 'gangue' THEN ${meanSharpness('gangue')} ELSE (SELECT avg(sharpness) FROM crops) END`,
  clipped: `clipped_share > ${CLIPPED_ABOVE_SHARE}`,
};

const FILTER_SQL: Record<Exclude<keyof CropFilter, 'concern' | 'binned'>, string> = {
  label: 'label = @label',
  part: `part = @part AND ${TRAINABLE}`,
  batchId: 'batch_id = @batchId',
  lump: 'lump_id = (SELECT id FROM lumps WHERE name = @lump)',
  profileId: `profile_mark_id IN (SELECT id FROM profile_marks WHERE mark_json ->> 'id' = @profileId)`,
  fromDay: 'day >= @fromDay',
  toDay: 'day <= @toDay',
  capturedOnly: CAPTURED,
};

const ORDER_SQL: Record<CropOrder, string> = {
  newest: 'id DESC',
  oldest: 'id',
  label: 'label, id',
  batch: 'batch_id DESC, id',
  lump: 'lump_id NULLS LAST, id',
  profile: 'profile_mark_id NULLS LAST, id',
  part: 'part NULLS LAST, id',
  sharpness: 'sharpness, id',
  clipping: 'clipped_share DESC, id',
  certainty: 'abs(score) NULLS LAST, id',
  disagreement: `CASE label WHEN 'coal' THEN -score WHEN 'gangue' THEN score END NULLS LAST, id`,
  alike: 'alike_group NULLS LAST, id',
};

function matching(filter: CropFilter): string {
  const conditions = Object.entries(FILTER_SQL).flatMap(([name, sql]) => (filter[name as keyof CropFilter] ? sql : []));
  if (filter.concern) conditions.push(CONCERN_SQL[filter.concern]);
  return `FROM crops WHERE ${[filter.binned ? 'binned' : 'NOT binned', ...conditions].join(' AND ')}`;
}

export function findCropIds(sql: Connection, filter: CropFilter, order: CropOrder, limit = -1): number[] {
  return sql.column(`SELECT id ${matching(filter)} ORDER BY ${ORDER_SQL[order]} LIMIT @limit`, { ...filter, limit });
}

export function countCrops(sql: Connection, filter: CropFilter): number {
  return sql.value(`SELECT count(*) ${matching(filter)}`, filter) ?? 0;
}

export function filterChoices(sql: Connection): FilterChoices {
  return {
    batches: sql.all('SELECT id, notes, created_at AS createdAt FROM batches ORDER BY id DESC'),
    profiles: sql.all(
      `SELECT mark_json ->> 'id' AS id, mark_json ->> 'name' AS name FROM profile_marks
       GROUP BY 1 ORDER BY max(profile_marks.id) DESC`,
    ),
    days: sql.column('SELECT DISTINCT day FROM crops ORDER BY day DESC'),
  };
}

/** Imported crops take no part, since nothing says when or how they were taken. */
function association(sql: Connection, column: string, name: string): Association {
  const groups = sql.all<Association['groups'][number]>(
    `SELECT ${name} AS name, ${CLASS_COUNTS} FROM crops WHERE ${TRAINABLE} AND ${CAPTURED} GROUP BY ${column}`,
  );
  const [allCoal, allGangue] = CLASSES.map((label) => sum(groups.map((group) => group[label])));
  const guessed = sum(groups.map(({ coal, gangue }) => Math.max(coal / allCoal, gangue / allGangue)));
  return { groups, guessAccuracy: allCoal > 0 && allGangue > 0 ? guessed / 2 : 0.5 };
}

export function healthOf(sql: Connection): Health {
  const counts = CONCERNS.map((concern) => `count(*) FILTER (WHERE ${CONCERN_SQL[concern]}) AS "${concern}"`);
  const profileName = `coalesce((SELECT (mark_json ->> 'name') || iif(mark_json ->> 'hasLeft', ' *', '')
    FROM profile_marks WHERE id = profile_mark_id), '')`;
  return {
    concerns: sql.all<Health['concerns']>(`SELECT ${counts.join()} FROM crops WHERE NOT binned`)[0],
    isScored: Boolean(sql.value('SELECT 1 FROM crops WHERE score IS NOT NULL LIMIT 1')),
    sharpness: sql.all(
      `SELECT CAST(sharpness / ${SHARPNESS_STEP} AS INTEGER) AS step, ${CLASS_COUNTS} FROM crops
       WHERE ${TRAINABLE} GROUP BY step`,
    ),
    byDay: association(sql, 'day', 'day'),
    byProfile: association(sql, 'profile_mark_id', profileName),
  };
}
