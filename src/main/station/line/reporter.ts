import type { LumpDecision, Totals } from '#shared/line.ts';
import type { Link } from '#shared/link.ts';
import { attempt, type Problem, problem } from '#shared/problem.ts';
import type { Finding } from '#shared/rig/frames.ts';
import type { ProjectWorker } from '../project/worker.ts';
import type { JournalOptions } from './journal.ts';

const SAVE_EVERY_MS = 1000;
/** When the disk falls this far behind, decisions go on without their pictures. */
const MAX_WAITING_PICTURES = 100;
/** The SVM's margin runs from -1 to 1. */
const DOUBTFUL_SCORE = 0.25;

/** Sends what a run must keep to the project worker. A failure to write is an alarm, and never stops the sorting. */
export class Reporter {
  problem?: Problem;
  keptCropsFolder?: string;
  #waiting = 0;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly project: Link<ProjectWorker>,
    private readonly totals: Totals,
  ) {}

  async open(options: JournalOptions): Promise<void> {
    this.keptCropsFolder = await this.project.openJournal(options);
    this.#timer = setInterval(() => void this.#send(() => this.project.saveTotals(this.totals)), SAVE_EVERY_MS);
  }

  report(decision: LumpDecision, finding: Finding): void {
    const isDoubtful = decision.label === 'unknown' || Math.abs(decision.score ?? 0) < DOUBTFUL_SCORE;
    const doubtfulCrop = finding.verdict === 'accepted' && isDoubtful ? finding.crop : undefined;
    const pictures = this.#waiting < MAX_WAITING_PICTURES ? { overview: finding.overview, doubtfulCrop } : undefined;
    void this.#send(() => this.project.recordDecision(decision, pictures));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    if (this.#timer) await this.#send(() => this.project.saveTotals(this.totals));
  }

  async #send(write: () => Promise<void>): Promise<void> {
    this.#waiting++;
    const outcome = await attempt(write);
    this.#waiting--;
    if ('problem' in outcome) this.problem = problem('lineRecordsFailed', { reason: outcome.problem });
  }
}
