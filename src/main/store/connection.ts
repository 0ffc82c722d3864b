import Database from 'better-sqlite3';
import { fail } from '#shared/problem.ts';
import { backUpBeforeMigrating, migrate } from './migrations/index.ts';

type Parameters = Record<string, unknown>;

/** How long to wait for another program's transaction. */
const BUSY_TIMEOUT_MS = 15_000;

/** One open project file. Statements are prepared once, and SQLite's refusals are worded as problems. */
export class Connection {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<[Parameters]>>();

  /** With `isBlank`, the file is left without tables, for a backup to fill. */
  constructor(
    readonly path: string,
    isBlank = false,
  ) {
    this.#database = this.#guarded(() => new Database(path, { timeout: BUSY_TIMEOUT_MS }));
    try {
      this.#guarded(() => {
        // The rollback journal stays: unlike a write-ahead log, it leaves the project whole in one file to copy.
        this.#database.pragma('synchronous = EXTRA');
        this.#database.pragma('page_size = 8192');
        if (isBlank) return;
        backUpBeforeMigrating(this.#database);
        migrate(this.#database);
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  all<Row>(sql: string, parameters: Parameters = {}): Row[] {
    return this.#guarded(() => this.#prepared(sql).all(parameters) as Row[]);
  }

  one<Row>(sql: string, parameters: Parameters = {}): Row | undefined {
    return this.#guarded(() => this.#prepared(sql).get(parameters) as Row | undefined);
  }

  /** The first column of the first row. */
  value<Value>(sql: string, parameters: Parameters = {}): Value | undefined {
    return Object.values(this.one<Record<string, Value>>(sql, parameters) ?? {})[0];
  }

  /** The first column of every row. */
  column<Value>(sql: string, parameters: Parameters = {}): Value[] {
    return this.#guarded(() => this.#database.prepare(sql).pluck().all(parameters) as Value[]);
  }

  /** Returns the id of the row inserted, if one was. */
  run(sql: string, parameters: Parameters = {}): number {
    return this.#guarded(() => Number(this.#prepared(sql).run(parameters).lastInsertRowid));
  }

  /** On return, the change is on the disk. */
  transaction<Result>(work: () => Result): Result {
    return this.#guarded(() => this.#database.transaction(work).immediate());
  }

  /** What `work` reads is of one moment, whatever another program writes. */
  snapshot<Result>(work: () => Result): Result {
    return this.#guarded(() => this.#database.transaction(work).deferred());
  }

  close(): void {
    this.#database.close();
  }

  #prepared(sql: string): Database.Statement<[Parameters]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Parameters]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Database.SqliteError)) throw error;
      const { path } = this;
      const kind = error.code.split('_')[1];
      if (kind === 'FULL') fail('diskFull', { path });
      if (kind === 'READONLY' || kind === 'CANTOPEN') fail('pathForbidden', { path });
      if (kind === 'BUSY') fail('pathBusy', { path });
      if (kind === 'IOERR') fail('diskFailed', { path });
      if (kind === 'CORRUPT' || kind === 'NOTADB') fail('projectDamaged', { path, message: error.message });
      throw error;
    }
  }
}
