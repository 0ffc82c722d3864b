import type { Run } from '#shared/experiment.ts';
import { fail } from '#shared/problem.ts';
import type { Comparison, ComparisonHeading } from '#shared/results.ts';
import type { Connection } from './connection.ts';

interface JsonRow {
  id: number;
  json: string;
}

const toHeading = ({ id, json }: JsonRow): ComparisonHeading => ({ ...(JSON.parse(json) as ComparisonHeading), id });

/** A comparison is added inside the transaction that stores its splits. */
export class Comparisons {
  constructor(private readonly sql: Connection) {}

  add({ runs, ...heading }: Omit<Comparison, 'id'>, splitIds: readonly number[]): number {
    const id = this.sql.run('INSERT INTO comparisons (heading_json) VALUES (@json)', { json: JSON.stringify(heading) });
    runs.forEach((run, index) =>
      this.sql.run('INSERT INTO comparison_runs VALUES (@id, @number, @splitId, @json)', {
        id,
        number: index + 1,
        splitId: splitIds[index],
        json: JSON.stringify(run),
      }),
    );
    return id;
  }

  headings(): ComparisonHeading[] {
    return this.sql.all<JsonRow>('SELECT id, heading_json AS json FROM comparisons ORDER BY id DESC').map(toHeading);
  }

  /** Without an id, the latest. */
  get(id?: number): Comparison {
    const row = this.sql.one<JsonRow>(
      'SELECT id, heading_json AS json FROM comparisons WHERE @id IS NULL OR id = @id ORDER BY id DESC LIMIT 1',
      { id: id ?? null },
    );
    if (!row) return fail('noComparison');
    const runs = this.sql.all<JsonRow>(
      'SELECT run_json AS json FROM comparison_runs WHERE comparison_id = @id ORDER BY number',
      { id: row.id },
    );
    return { ...toHeading(row), runs: runs.map(({ json }) => JSON.parse(json) as Run) };
  }
}
