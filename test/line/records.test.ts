import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shiftAt } from '#core/line/shift.ts';
import { KeptCrops } from '#station/line/kept-crops.ts';
import { exportShifts, readShifts, ShiftBook } from '#station/line/shifts.ts';
import { Tally } from '#station/line/tally.ts';
import { totalsBy } from '#shared/line.ts';
import { scratchFolder } from '../support/folders.ts';
import { texture } from '../support/pictures.ts';

const at = (day, hour, minute = 0) => new Date(2030, 2, day, hour, minute);

test('a night shift belongs to the day on which it began', () => {
  expect(shiftAt(at(1, 3), '20:00，7：30')).toBe('2030-02-28 20:00');
  expect(shiftAt(at(1, 7, 30), '20:00，7：30')).toBe('2030-03-01 07:30');
});

test('totals are split where a shift ends, summed over runs, and exported as text that stays text', () => {
  const folder = scratchFolder();
  const book = (simulated) => new ShiftBook(folder, '08:00, 20:00', { model: '=a.gmodel', simulated });
  const totals = (coal, gangue) => ({ ...totalsBy(() => 0), lumps: coal + gangue, coal, gangue });
  const first = book(false);
  first.save(totals(1, 0), at(1, 9));
  first.save(totals(3, 1), at(1, 19, 59));
  first.save(totals(4, 3), at(1, 20));
  book(false).save(totals(0, 1), at(2, 1));
  book(true).save(totals(9, 0), at(2, 9));

  exportShifts(readShifts(folder), join(folder, 'shifts.csv'));
  expect(readFileSync(join(folder, 'shifts.csv'), 'utf8').trim().split('\n').slice(1)).toEqual([
    "2030-03-01 08:00,'=a.gmodel,0,4,3,1,0,0,0,0,0,0,0,0,0.25",
    "2030-03-01 20:00,'=a.gmodel,0,4,1,3,0,0,0,0,0,0,0,0,0.75",
    "2030-03-02 08:00,'=a.gmodel,1,9,9,0,0,0,0,0,0,0,0,0,0",
  ]);
  writeFileSync(join(folder, 'shifts', '203003010800-12345678.json'), '{');
  expect(() => readShifts(folder)).toThrow(/203003010800-12345678.json is damaged/);
});

test("doubtful crops stay within their cap across runs, and the user's own files are left alone", () => {
  const records = scratchFolder();
  const { folder } = new KeptCrops(records, 1);
  writeFileSync(join(folder, '0-mine.png'), 'mine');
  for (let lump = 10; lump < 40; lump++) {
    const decision = { time: `2030-03-01T08:00:${lump}.000Z`, lump, label: 'unknown', simulated: false };
    new KeptCrops(records, 0.1).keep(decision, texture('coal', lump));
  }
  const [own, ...kept] = readdirSync(folder).sort();
  expect([own, kept.at(-1)]).toEqual(['0-mine.png', '20300301T080039000Z-lump39-unknown.png']);
  expect(kept.length).toBeLessThan(30);
  expect(kept.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThanOrEqual(1e5);
});

test('the trend has one point for each ten seconds, however the clock ticks', () => {
  let nowMs = 1e12;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => nowMs++);
  onTestFinished(() => clock.mockRestore());
  const tally = new Tally();
  for (const label of ['coal', 'gangue', 'coal']) tally.add({ label, score: 1, latencyMs: 5 });
  expect(tally.trend).toEqual([{ startedAtMs: 1e12, coal: 2, gangue: 1, unknown: 0 }]);
});
