import { sum } from '#shared/arithmetic.ts';
import { type ClassCounts, type DataDescription, type Label, LABELS, type Part } from '#shared/dataset.ts';
import type { ProfileMark, Source } from '#shared/dataset.ts';
import type { Connection } from './connection.ts';
import { TRAINABLE } from './crop-sql.ts';

/** Crops that are alike in all that is counted. */
interface Tally {
  label: Label;
  binned: 0 | 1;
  simulated: 0 | 1;
  part: Part | null;
  markId: number | null;
  crops: number;
  leastScale: number;
  greatestScale: number;
}

const keyOf = ({ label, binned, simulated, part, markId }: Tally): string =>
  [label, binned, simulated, part, markId].join();
const total = (tallies: Tally[]): number => sum(tallies.map(({ crops }) => crops));
const totalOf = (tallies: Tally[], label: Label): number => total(tallies.filter((tally) => tally.label === label));
const classCounts = (tallies: Tally[]): ClassCounts => ({
  coal: totalOf(tallies, 'coal'),
  gangue: totalOf(tallies, 'gangue'),
});

/** Counts of crops. They are asked for after every capture, so until an edit only new crops are read. */
export class Tallies {
  #counted = { revision: -1, lastId: 0, lumps: 0, tallies: new Map<string, Tally>() };

  constructor(private readonly sql: Connection) {}

  labels(): { labels: Record<Label, number>; binned: number } {
    const all = this.#current();
    const kept = all.filter(({ binned }) => !binned);
    const labels = Object.fromEntries(LABELS.map((label) => [label, totalOf(kept, label)])) as Record<Label, number>;
    return { labels, binned: total(all) - total(kept) };
  }

  /** Among the crops of the two classes. */
  lumps(): number {
    this.#current();
    return this.#counted.lumps;
  }

  parts(): Record<Part, ClassCounts> {
    const [train, test] = ['train', 'test'].map((side) => this.#trainable('both').filter(({ part }) => part === side));
    return { train: classCounts(train), test: classCounts(test) };
  }

  describe(source: Source): Omit<DataDescription, 'lumps'> {
    const tallies = this.#trainable(source);
    const profiles = [...Map.groupBy(tallies, ({ markId }) => markId)].flatMap(([id, marked]) => {
      const mark = this.sql.value<string>('SELECT mark_json FROM profile_marks WHERE id = @id', { id });
      return mark ? { ...(JSON.parse(mark) as ProfileMark), crops: total(marked) } : [];
    });
    const scales = tallies.flatMap(({ leastScale, greatestScale }) => [leastScale, greatestScale]);
    return {
      ...classCounts(tallies),
      simulatedCrops: total(tallies.filter(({ simulated }) => simulated)),
      profiles: profiles.sort((a, b) => b.crops - a.crops),
      scaleFactors: scales.length > 0 ? [Math.min(...scales), Math.max(...scales)] : [1, 1],
    };
  }

  #trainable(source: Source): Tally[] {
    return this.#current()
      .filter(({ label, binned }) => !binned && (label === 'coal' || label === 'gangue'))
      .filter(({ simulated }) => source === 'both' || Boolean(simulated) === (source === 'simulated'));
  }

  #current(): Tally[] {
    this.sql.snapshot(() => {
      const [{ revision, lastId }] = this.sql.all<{ revision: number; lastId: number }>(
        'SELECT revision, (SELECT coalesce(max(id), 0) FROM crops) AS lastId FROM dataset_state',
      );
      if (revision !== this.#counted.revision) this.#counted = { revision, lastId: 0, lumps: 0, tallies: new Map() };
      if (lastId > this.#counted.lastId) this.#countUpTo(lastId);
    });
    return [...this.#counted.tallies.values()];
  }

  #countUpTo(lastId: number): void {
    const counted = this.#counted;
    const after = { after: counted.lastId };
    const added = this.sql.all<Tally>(
      `SELECT label, binned, simulated, part, profile_mark_id AS markId, count(*) AS crops,
         min(scale_factor) AS leastScale, max(scale_factor) AS greatestScale
       FROM crops WHERE id > @after GROUP BY 1, 2, 3, 4, 5`,
      after,
    );
    const newLumps = this.sql.value<number>(
      `SELECT count(DISTINCT lump_id) + count(*) - count(lump_id) FROM crops AS added WHERE id > @after AND ${TRAINABLE}
         AND (@after = 0 OR NOT EXISTS (SELECT 1 FROM crops WHERE lump_id = added.lump_id AND id <= @after AND ${TRAINABLE}))`,
      after,
    );
    for (const tally of added) {
      const before = counted.tallies.get(keyOf(tally)) ?? { ...tally, crops: 0 };
      counted.tallies.set(keyOf(tally), {
        ...tally,
        crops: before.crops + tally.crops,
        leastScale: Math.min(before.leastScale, tally.leastScale),
        greatestScale: Math.max(before.greatestScale, tally.greatestScale),
      });
    }
    counted.lumps += newLumps ?? 0;
    counted.lastId = lastId;
  }
}
