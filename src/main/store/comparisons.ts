import { decode, encode } from '@msgpack/msgpack';
import type { EntrantScores, RunScores } from '#core/statistics/analysis.ts';
import type { Study } from '#shared/analysis.ts';
import type { Scores } from '#shared/experiment.ts';
import { fail } from '#shared/problem.ts';
import type { Comparison, ComparisonHeading, ComparisonRun, Statistics } from '#shared/results.ts';
import type { Connection } from './connection.ts';

export interface ScoredRun {
  run: ComparisonRun;
  scores: RunScores;
}

interface Row {
  id: number;
  heading: string;
  statistics: string | null;
}

const COLUMNS = 'id, heading_json AS heading, statistics_json AS statistics';
const OWN_RUNS = 'FROM comparison_runs WHERE comparison_id = @id ORDER BY recipe, seed';

const toHeading = ({ id, heading }: Row): ComparisonHeading => ({ ...(JSON.parse(heading) as ComparisonHeading), id });

/** A comparison is stored when it is asked for, and its runs as they finish, so that it can be continued. */
export class Comparisons {
  constructor(private readonly sql: Connection) {}

  add(heading: Omit<ComparisonHeading, 'id'>): number {
    return this.sql.run('INSERT INTO comparisons (heading_json) VALUES (@json)', { json: JSON.stringify(heading) });
  }

  addRuns({ id, ...heading }: ComparisonHeading, runs: readonly ScoredRun[]): void {
    this.sql.transaction(() => {
      this.heading(id);
      this.sql.run('UPDATE comparisons SET heading_json = @json WHERE id = @id', { id, json: JSON.stringify(heading) });
      for (const { run, scores } of runs) {
        const values = { id, recipe: run.recipe, seed: run.seed, json: JSON.stringify(run), scores: encode(scores) };
        this.sql.run('REPLACE INTO comparison_runs VALUES (@id, @recipe, @seed, @json, @scores)', values);
      }
    });
  }

  finish(id: number, statistics: Statistics): void {
    this.sql.run('UPDATE comparisons SET statistics_json = @json WHERE id = @id', {
      id,
      json: JSON.stringify(statistics),
    });
  }

  deleteRuns(id: number): void {
    this.sql.run('DELETE FROM comparison_runs WHERE comparison_id = @id', { id });
  }

  delete(id: number): void {
    this.sql.transaction(() => {
      this.heading(id);
      this.deleteRuns(id);
      this.sql.run('DELETE FROM comparisons WHERE id = @id', { id });
    });
  }

  /** Newest first. */
  list(): { heading: ComparisonHeading; isFinished: boolean; doneRuns: number }[] {
    const doneRuns = '(SELECT count(*) FROM comparison_runs WHERE comparison_id = id) AS doneRuns';
    return this.sql
      .all<Row & { doneRuns: number }>(`SELECT ${COLUMNS}, ${doneRuns} FROM comparisons ORDER BY id DESC`)
      .map((row) => ({ heading: toHeading(row), isFinished: row.statistics !== null, doneRuns: row.doneRuns }));
  }

  heading(id: number): ComparisonHeading {
    return toHeading(this.#row(id));
  }

  runs(id: number): ComparisonRun[] {
    const rows = this.sql.all<{ json: string }>(`SELECT run_json AS json ${OWN_RUNS}`, { id });
    return rows.map(({ json }) => JSON.parse(json) as ComparisonRun);
  }

  /** Without an id, the latest that is finished. */
  get(id?: number): Comparison {
    const row = this.#row(id);
    const statistics = JSON.parse(row.statistics ?? fail('comparisonUnfinished', { id: row.id })) as Statistics;
    return { ...toHeading(row), runs: this.runs(row.id), statistics };
  }

  /** In the order of `entrantsOf`. */
  scores({ id, settings }: ComparisonHeading): EntrantScores[] {
    const rows = this.sql.all<{ recipe: number; packed: Uint8Array }>(
      `SELECT recipe, scores_msgpack AS packed ${OWN_RUNS}`,
      { id },
    );
    return [...Map.groupBy(rows, ({ recipe }) => recipe).values()].flatMap((own) => {
      const runs = own.map(({ packed }) => decode(packed) as RunScores);
      return settings.methods.map((method) =>
        runs.map(({ methods, ...crops }) => ({ ...crops, ...(methods[method] as Scores) })),
      );
    });
  }

  study(id: number): Study | undefined {
    const json = this.sql.value<string | null>('SELECT study_json FROM comparisons WHERE id = @id', { id });
    return json ? (JSON.parse(json) as Study) : undefined;
  }

  keepStudy(id: number, study: Study): void {
    this.sql.run('UPDATE comparisons SET study_json = @json WHERE id = @id', { id, json: JSON.stringify(study) });
  }

  /** The batch of each crop. */
  batches(): Map<number, number> {
    const rows = this.sql.all<{ id: number; batch: number }>('SELECT id, batch_id AS batch FROM crops');
    return new Map(rows.map(({ id, batch }) => [id, batch]));
  }

  #row(id?: number): Row {
    const wanted = id === undefined ? 'statistics IS NOT NULL' : 'id = @id';
    const sql = `SELECT ${COLUMNS} FROM comparisons WHERE ${wanted} ORDER BY id DESC LIMIT 1`;
    return this.sql.one<Row>(sql, { id }) ?? fail('noComparison');
  }
}
