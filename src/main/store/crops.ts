import type { PictureKind, SetAsideListing } from '#shared/contract/dataset.ts';
import { type CaptureConditions, type CropDetails, type CropListing, type Label, LABELS } from '#shared/dataset.ts';
import type { Part } from '#shared/dataset.ts';
import { fail } from '#shared/problem.ts';
import type { SetAsideReason } from '#shared/rig/frames.ts';
import type { Connection } from './connection.ts';

export type BatchKind = 'import' | 'capture';

export interface NewCrop {
  label: Label;
  lump: string | null;
  simulated: boolean;
  png: Uint8Array;
  pixelSha256: string;
  scaleFactor: number;
  file?: string;
  /** The imported file, where the crop is not all of it. */
  original?: Uint8Array;
  overviewPng?: Uint8Array;
  conditions?: CaptureConditions;
}

export interface CropFilter {
  label?: Label;
  part?: Part;
  capturedOnly: boolean;
}

const PICTURE_SQL: Record<PictureKind, string> = {
  crop: 'SELECT png FROM crop_contents WHERE crop_id = @id',
  overview: 'SELECT overview_png FROM crop_contents WHERE crop_id = @id',
  'set-aside': 'SELECT overview_png FROM set_aside_lumps WHERE id = @id',
};

const now = (): string => new Date().toISOString();

export class Crops {
  constructor(private readonly sql: Connection) {}

  addBatch(kind: BatchKind, notes: string): number {
    return this.sql.run('INSERT INTO batches (kind, notes, created_at) VALUES (@kind, @notes, @now)', {
      kind,
      notes,
      now: now(),
    });
  }

  /** Every label that the crop with these very pixels has had; none if there is no such crop. */
  labelsOfPixels(pixelSha256: string): Label[] {
    const sql = `SELECT label FROM label_history JOIN crop_contents USING (crop_id) WHERE pixel_sha256 = @pixelSha256`;
    return this.sql.all<{ label: Label }>(sql, { pixelSha256 }).map(({ label }) => label);
  }

  /** To be called inside a transaction. */
  add(batchId: number, origin: BatchKind, { conditions, simulated, ...crop }: NewCrop): number {
    const values = { file: null, original: null, overviewPng: null, ...crop, batchId, origin, now: now() };
    if (crop.lump !== null) this.sql.run('INSERT OR IGNORE INTO lumps (name) VALUES (@lump)', values);
    const id = this.sql.run(
      `INSERT INTO crops (batch_id, lump_id, label, simulated, scale_factor)
       VALUES (@batchId, (SELECT id FROM lumps WHERE name = @lump), @label, @simulated, @scaleFactor)`,
      { ...values, simulated: Number(simulated) },
    );
    this.sql.run(
      `INSERT INTO crop_contents (crop_id, pixel_sha256, created_at, file, conditions_json, png, overview_png, original)
       VALUES (@id, @pixelSha256, @now, @file, @conditions, @png, @overviewPng, @original)`,
      { ...values, id, conditions: conditions ? JSON.stringify(conditions) : null },
    );
    this.sql.run('INSERT INTO label_history (crop_id, label, origin, created_at) VALUES (@id, @label, @origin, @now)', {
      ...values,
      id,
    });
    return id;
  }

  relabel(ids: readonly number[], label: Label): void {
    const changing = 'id IN (SELECT value FROM json_each(@ids)) AND label <> @label';
    const values = { ids: JSON.stringify(ids), label, now: now() };
    this.sql.transaction(() => {
      this.sql.run(
        `INSERT INTO label_history (crop_id, label, origin, created_at)
         SELECT id, @label, 'person', @now FROM crops WHERE ${changing}`,
        values,
      );
      this.sql.run(`UPDATE crops SET label = @label, part = NULL WHERE ${changing}`, values);
    });
  }

  countByLabel(): Record<Label, number> {
    const count = (label: Label): number | undefined =>
      this.sql.value('SELECT count(*) FROM crops WHERE label = @label', { label });
    return Object.fromEntries(LABELS.map((label) => [label, count(label)])) as Record<Label, number>;
  }

  list(filter: CropFilter, offset: number, count: number): { total: number; crops: CropListing[] } {
    const matching = `FROM crops WHERE (@label IS NULL OR label = @label) AND (@part IS NULL OR part = @part)
      AND (NOT @capturedOnly OR batch_id IN (SELECT id FROM batches WHERE kind = 'capture'))`;
    const values = {
      label: filter.label ?? null,
      part: filter.part ?? null,
      capturedOnly: Number(filter.capturedOnly),
    };
    const rows = this.sql.all<CropListing>(
      `SELECT id, label, simulated, part ${matching} ORDER BY id DESC LIMIT @count OFFSET @offset`,
      { ...values, offset, count },
    );
    return {
      total: this.sql.value<number>(`SELECT count(*) ${matching}`, values) ?? 0,
      crops: rows.map((row) => ({ ...row, simulated: Boolean(row.simulated) })),
    };
  }

  details(id: number): CropDetails {
    const row = this.sql.one<Omit<CropDetails, 'conditions'> & { conditions: string }>(
      `SELECT crops.id, label, lumps.name AS lump, file, scale_factor AS scaleFactor, notes,
         coalesce(conditions_json, 'null') AS conditions, length(overview_png) > 0 AS hasOverview,
         crop_contents.created_at AS createdAt
       FROM crops JOIN crop_contents ON crop_id = crops.id JOIN batches ON batches.id = batch_id
         LEFT JOIN lumps ON lumps.id = lump_id
       WHERE crops.id = @id`,
      { id },
    );
    if (!row) return fail('noCrop');
    const conditions = JSON.parse(row.conditions) as CropDetails['conditions'];
    return { ...row, conditions, hasOverview: Boolean(row.hasOverview) };
  }

  picture(kind: PictureKind, id: number): Uint8Array {
    return this.sql.value<Uint8Array>(PICTURE_SQL[kind], { id }) ?? fail('noCrop');
  }

  addSetAside(batchId: number, reason: SetAsideReason, overviewPng: Uint8Array): void {
    const sql = 'INSERT INTO set_aside_lumps (batch_id, reason, overview_png) VALUES (@batchId, @reason, @overviewPng)';
    this.sql.run(sql, { batchId, reason, overviewPng });
  }

  latestSetAside(count: number): SetAsideListing[] {
    return this.sql.all('SELECT id, reason FROM set_aside_lumps ORDER BY id DESC LIMIT @count', { count });
  }
}
