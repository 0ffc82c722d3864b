import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { shiftAt } from '#core/line/shift.ts';
import { toCsv } from '#formats/csv.ts';
import { readLimited, writeWhole } from '#formats/files.ts';
import { filesBelow } from '#formats/folders.ts';
import { sum } from '#shared/arithmetic.ts';
import { gangueShareOf, type ShiftTotals, TOTALS, type Totals, totalsBy } from '#shared/line.ts';
import { fail } from '#shared/problem.ts';

const FORMAT = 1;
const MAX_RECORD_MB = 1;

const recordSchema = z.object({
  format: z.literal(FORMAT),
  shift: z.string(),
  model: z.string(),
  simulated: z.boolean(),
  totals: z.record(z.enum(TOTALS), z.int().min(0)),
});
type ShiftRecord = z.infer<typeof recordSchema>;

const shiftsIn = (recordsFolder: string): string => join(recordsFolder, 'shifts');

/** One run's totals: a small file for each shift, replaced whole, so that neither a crash nor another run spoils it. */
export class ShiftBook {
  readonly #runId = randomUUID().slice(0, 8);
  #shift?: string;
  #before = totalsBy(() => 0);
  #saved = this.#before;

  constructor(
    private readonly recordsFolder: string,
    private readonly shiftStarts: string,
    private readonly source: Pick<ShiftTotals, 'model' | 'simulated'>,
  ) {}

  /** `totals` are those of the whole run. */
  save(totals: Totals, now: Date): void {
    if (TOTALS.every((name) => totals[name] === this.#saved[name])) return;
    const shift = shiftAt(now, this.shiftStarts);
    if (shift !== this.#shift) [this.#shift, this.#before] = [shift, this.#saved];
    const inShift = totalsBy((name) => totals[name] - this.#before[name]);
    const record: ShiftRecord = { format: FORMAT, shift, ...this.source, totals: inShift };
    const name = `${shift.replace(/\D/g, '')}-${this.#runId}.json`;
    writeWhole(join(shiftsIn(this.recordsFolder), name), JSON.stringify(record));
    this.#saved = { ...totals };
  }
}

function readRecord(path: string): ShiftRecord {
  const text = new TextDecoder().decode(readLimited(path, MAX_RECORD_MB));
  try {
    return recordSchema.parse(JSON.parse(text));
  } catch {
    return fail('shiftRecordDamaged', { path });
  }
}

/** A row for each shift and model, the oldest first. Simulated lumps are never added to real ones. */
export function readShifts(recordsFolder: string): ShiftTotals[] {
  const folder = shiftsIn(recordsFolder);
  const files = existsSync(folder) ? filesBelow(folder).filter((file) => /^\d{12}-\w{8}\.json$/.test(file)) : [];
  const records = files.map((file) => readRecord(join(folder, file)));
  const groups = Map.groupBy(records, ({ shift, model, simulated }) => JSON.stringify([shift, model, simulated]));
  return [...groups.values()].map((runs) => {
    const [{ shift, model, simulated }] = runs;
    return { shift, model, simulated, ...totalsBy((name) => sum(runs.map((run) => run.totals[name]))) };
  });
}

export function exportShifts(shifts: ShiftTotals[], path: string): void {
  if (!/\.csv$/i.test(path)) fail('shiftsNeedCsv', { path });
  const rows = shifts.map((row) => [
    ...[row.shift, row.model, Number(row.simulated)],
    ...[...TOTALS.map((name) => row[name]), gangueShareOf(row)],
  ]);
  writeWhole(path, toCsv(rows, ['shift', 'model', 'simulated', ...TOTALS, 'gangueShare']));
}
