import { crc32 } from 'node:zlib';
import type { PictureKind, SetAsideListing } from '#shared/contract/dataset.ts';
import type { CaptureConditions, CropDetails, CropListing, Label, Source } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import type { SetAsideReason } from '#shared/rig/frames.ts';
import type { Connection } from './connection.ts';
import { AMONG_IDS, DOUBTED, IN_ALIKE_GROUP, MODEL_LABEL, noteChange, now } from './crop-sql.ts';
import { OF_SOURCE, outdateSplit, SUGGESTED, TRAINABLE } from './crop-sql.ts';

export type BatchKind = 'import' | 'capture';

export interface CropPictures {
  png: Uint8Array;
  overviewPng?: Uint8Array | null;
  /** The imported file, where the crop is not all of it. */
  original?: Uint8Array | null;
}

export interface NewCrop extends CropPictures {
  label: Label;
  lump: string | null;
  simulated: boolean;
  pixelSha256: string;
  scaleFactor: number;
  sharpness: number;
  clippedShare: number;
  signature: Uint8Array | null;
  file?: string;
  conditions?: CaptureConditions;
}

export interface StoredPictures extends CropPictures {
  crc32: number;
  pixelSha256: string;
}

/** Set-aside lumps are only there to be looked at, so the oldest give way. */
const MOST_SET_ASIDE = 500;

const PICTURE_SQL: Record<PictureKind, string> = {
  crop: 'SELECT png FROM crop_contents WHERE crop_id = @id',
  overview: 'SELECT overview_png FROM crop_contents WHERE crop_id = @id',
  'set-aside': 'SELECT overview_png FROM set_aside_lumps WHERE id = @id',
};

const LISTING = `crops.id, label, simulated, iif(${TRAINABLE}, part, NULL) AS part,
  iif(${SUGGESTED} OR ${DOUBTED}, ${MODEL_LABEL}, NULL) AS suggestion,
  iif(${IN_ALIKE_GROUP}, alike_group, NULL) AS alikeGroup`;

export function crc32Of({ png, overviewPng, original }: CropPictures): number {
  return [png, overviewPng, original].reduce((sum, bytes) => (bytes ? crc32(bytes, sum) : sum), 0);
}

/** Adding crops, and reading them by id. */
export class Crops {
  constructor(private readonly sql: Connection) {}

  addBatch(kind: BatchKind, notes: string): number {
    const sql = 'INSERT INTO batches (kind, notes, created_at) VALUES (@kind, @notes, @now)';
    return this.sql.run(sql, { kind, notes, now: now() });
  }

  /** The crop with these very pixels, and every label that it has had. */
  withPixels(pixelSha256: string): { id: number; labels: Label[] } | undefined {
    const rows = this.sql.all<{ id: number; label: Label }>(
      'SELECT crop_id AS id, label FROM label_history JOIN crop_origins USING (crop_id) WHERE pixel_sha256 = @pixelSha256',
      { pixelSha256 },
    );
    return rows[0] && { id: rows[0].id, labels: rows.map(({ label }) => label) };
  }

  /** To be called inside a transaction, as are `fillInLabel` and `dispute`. */
  add(batchId: number, origin: BatchKind, crop: NewCrop): number {
    const { lump, label, conditions, png, overviewPng = null, original = null, file = null } = crop;
    const mark = conditions?.profile ? JSON.stringify(conditions.profile) : null;
    if (lump !== null) this.sql.run('INSERT OR IGNORE INTO lumps (name) VALUES (@lump)', { lump });
    if (mark !== null) this.sql.run('INSERT OR IGNORE INTO profile_marks (mark_json) VALUES (@mark)', { mark });
    const id = this.sql.run(
      `INSERT INTO crops (batch_id, lump_id, profile_mark_id, label, simulated, scale_factor, day, sharpness, clipped_share)
       VALUES (@batchId, (SELECT id FROM lumps WHERE name = @lump), (SELECT id FROM profile_marks WHERE mark_json = @mark),
         @label, @simulated, @scaleFactor, date('now', 'localtime'), @sharpness, @clippedShare)`,
      { ...crop, batchId, mark, simulated: Number(crop.simulated) },
    );
    this.sql.run('INSERT INTO crop_origins VALUES (@id, @pixelSha256, @now, @file, @conditions, @signature)', {
      ...crop,
      id,
      file,
      now: now(),
      conditions: conditions ? JSON.stringify(conditions) : null,
    });
    const pictures = { id, crc32: crc32Of(crop), png, overviewPng, original };
    this.sql.run('INSERT INTO crop_contents VALUES (@id, @crc32, @png, @overviewPng, @original)', pictures);
    this.#addHistory(id, label, origin);
    outdateSplit(this.sql);
    return id;
  }

  fillInLabel(id: number, label: Label): void {
    this.sql.run('UPDATE crops SET label = @label WHERE id = @id', { id, label });
    this.#addHistory(id, label, 'import');
    noteChange(this.sql);
  }

  dispute(id: number): void {
    this.sql.run(`UPDATE crops SET dispute = 'open' WHERE id = @id AND dispute IS NULL`, { id });
  }

  #addHistory(id: number, label: Label, origin: BatchKind): void {
    const sql = 'INSERT INTO label_history VALUES (NULL, @id, @label, @origin, @now)';
    this.sql.run(sql, { id, label, origin, now: now() });
  }

  unlabelled(source: Source): { id: number }[] {
    return this.sql.all(`SELECT id FROM crops WHERE label = 'unlabelled' AND NOT binned AND ${OF_SOURCE}`, { source });
  }

  /** Replaces all scores, so that those of two models are never sorted together. */
  setScores(scores: [id: number, score: number][]): void {
    this.sql.transaction(() => {
      this.sql.run('UPDATE crops SET score = NULL WHERE score IS NOT NULL');
      for (const [id, score] of scores) this.sql.run('UPDATE crops SET score = @score WHERE id = @id', { id, score });
    });
  }

  /** In the order of `ids`. */
  listings(ids: readonly number[]): CropListing[] {
    const sql = `SELECT ${LISTING} FROM crops WHERE ${AMONG_IDS}`;
    const rows = new Map(this.sql.all<CropListing>(sql, { ids: JSON.stringify(ids) }).map((row) => [row.id, row]));
    return ids.flatMap((id) => rows.get(id) ?? []).map((row) => ({ ...row, simulated: Boolean(row.simulated) }));
  }

  details(id: number): CropDetails {
    const row = this.sql.one<Omit<CropDetails, 'conditions' | 'history'> & { conditions: string }>(
      `SELECT ${LISTING}, lumps.name AS lump, file, scale_factor AS scaleFactor, notes, sharpness, score,
         clipped_share AS clippedShare, coalesce(conditions_json, 'null') AS conditions,
         length(overview_png) > 0 AS hasOverview, crop_origins.created_at AS createdAt
       FROM crops JOIN crop_origins ON crop_id = crops.id JOIN crop_contents USING (crop_id)
         JOIN batches ON batches.id = batch_id LEFT JOIN lumps ON lumps.id = lump_id
       WHERE crops.id = @id`,
      { id },
    );
    if (!row) return fail('noCrop');
    return {
      ...row,
      simulated: Boolean(row.simulated),
      hasOverview: Boolean(row.hasOverview),
      conditions: JSON.parse(row.conditions) as CropDetails['conditions'],
      history: this.sql.all(
        'SELECT label, origin, created_at AS createdAt FROM label_history WHERE crop_id = @id ORDER BY id',
        { id },
      ),
    };
  }

  /** Every crop, those in the bin too, with what an export says of it. */
  records(): (Pick<CropDetails, 'id' | 'label' | 'lump' | 'file' | 'scaleFactor'> &
    Record<'simulated' | 'binned', 0 | 1>)[] {
    return this.sql.all(
      `SELECT crops.id, label, lumps.name AS lump, file, scale_factor AS scaleFactor, simulated, binned
       FROM crops JOIN crop_origins ON crop_id = crops.id LEFT JOIN lumps ON lumps.id = lump_id ORDER BY crops.id`,
    );
  }

  picture(kind: PictureKind, id: number): Uint8Array {
    return this.sql.value<Uint8Array>(PICTURE_SQL[kind], { id }) ?? fail('noCrop');
  }

  pictures(id: number): StoredPictures {
    const sql = `SELECT png, overview_png AS overviewPng, original, crc32, pixel_sha256 AS pixelSha256
      FROM crop_contents JOIN crop_origins USING (crop_id) WHERE crop_id = @id`;
    return this.sql.one<StoredPictures>(sql, { id }) ?? fail('noCrop');
  }

  addSetAside(batchId: number, reason: SetAsideReason, overviewPng: Uint8Array): void {
    const sql = 'INSERT INTO set_aside_lumps (batch_id, reason, overview_png) VALUES (@batchId, @reason, @overviewPng)';
    const id = this.sql.run(sql, { batchId, reason, overviewPng });
    this.sql.run(`DELETE FROM set_aside_lumps WHERE id <= @id - ${MOST_SET_ASIDE}`, { id });
  }

  latestSetAside(count: number): SetAsideListing[] {
    return this.sql.all('SELECT id, reason FROM set_aside_lumps ORDER BY id DESC LIMIT @count', { count });
  }
}
