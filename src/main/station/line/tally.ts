import { Latencies } from '#core/line/latencies.ts';
import { nowMs } from '#rig/clock.ts';
import { roundDown } from '#shared/arithmetic.ts';
import { type LumpDecision, type Totals, totalsBy, type TrendPoint } from '#shared/line.ts';
import { type Problem, problem } from '#shared/problem.ts';

const TREND_STEP_MS = 10_000;
const TREND_POINTS = 360;
/** A count that calls for attention keeps its alarm up for this long after it last rose. */
const ALARM_MS = 10_000;
const ALARMS = { late: 'pulsesLate', outsideLanes: 'lumpsOutsideLanes', droppedFrames: 'framesDropped' } as const;

/** The figures of one run, in memory that does not grow. */
export class Tally {
  readonly totals = totalsBy(() => 0);
  readonly trend: TrendPoint[] = [];
  readonly latencies = new Latencies();
  readonly #roseAtMs = totalsBy(() => -Infinity);

  get alarms(): Problem[] {
    return (Object.keys(ALARMS) as (keyof typeof ALARMS)[])
      .filter((name) => nowMs() - this.#roseAtMs[name] < ALARM_MS)
      .map((name) => problem(ALARMS[name]));
  }

  count(name: keyof Totals, more = 1): void {
    this.totals[name] += more;
    if (more > 0) this.#roseAtMs[name] = nowMs();
  }

  add({ label, score, latencyMs }: LumpDecision): void {
    this.count('lumps');
    this.count(label);
    if (score === null) this.count('setAside');
    this.latencies.add(latencyMs);
    const startedAtMs = roundDown(Date.now(), TREND_STEP_MS);
    if (this.trend.at(-1)?.startedAtMs !== startedAtMs)
      this.trend.push({ startedAtMs, coal: 0, gangue: 0, unknown: 0 });
    if (this.trend.length > TREND_POINTS) this.trend.shift();
    this.trend[this.trend.length - 1][label]++;
  }
}
