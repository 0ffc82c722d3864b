import { clamp, meanRow } from '#shared/arithmetic.ts';
import type { Reference } from './reference.ts';
import { TRAITS } from './traits.ts';

const WINDOW_CROPS = 100;
/** A trait's mean has drifted beyond this many standard errors, and never within half its spread. */
const STANDARD_ERRORS = 3.5;
const LEAST_SHIFT_SPREADS = 0.5;
/** No crop counts for more than this many spreads, so that a few foreign things raise no alarm. */
const FURTHEST_SPREADS = 4;
/** An alarm ends only below this share of its limit, so that it does not flicker. */
const CLEARS_BELOW = 0.8;
const BRIGHTNESS = TRAITS.indexOf('brightness');

export type DriftKind = 'brightness' | 'features';

export interface Drift {
  /** Against the training crops at the same mix of coal and gangue: 0.8 is a fifth darker. */
  brightnessRatio: number;
  /** Each shift as a share of its limit. */
  levels: Record<DriftKind, number>;
  alarms: DriftKind[];
}

/**
 * Compares the latest crops with the mix of training coal and gangue that they most resemble, so a change in the feed
 * is no drift. The mix is found without brightness and without the model's verdicts, which a drift would mislead.
 */
export class DriftMonitor {
  readonly #window: number[][] = [];
  #alarms: DriftKind[] = [];

  constructor(private readonly reference: Reference) {}

  /** Takes a judgement's traits. Answers nothing until the window is full. */
  add(traits: readonly number[]): Drift | undefined {
    const { classMeans, spreads, lumps } = this.reference;
    const fromCoal = (values: readonly number[]): number[] =>
      values.map((value, trait) => (value - classMeans.coal[trait]) / spreads[trait]);
    const gangue = fromCoal(classMeans.gangue);
    const bounded = fromCoal(traits).map((value, trait) =>
      clamp(value, Math.min(0, gangue[trait]) - FURTHEST_SPREADS, Math.max(0, gangue[trait]) + FURTHEST_SPREADS),
    );
    if (this.#window.push(bounded) > WINDOW_CROPS) this.#window.shift();
    if (this.#window.length < WINDOW_CROPS) return undefined;

    const mean = meanRow(this.#window);
    const along = (values: number[]): number =>
      values.reduce((sum, value, trait) => (trait === BRIGHTNESS ? sum : sum + value * gangue[trait]), 0);
    const gangueShare = clamp(along(mean) / along(gangue) || 0, 0, 1);
    const shifts = mean.map((value, trait) => value - gangueShare * gangue[trait]);

    // A class's mean is known from about half the lumps.
    const standardError = Math.sqrt(1 / WINDOW_CROPS + 2 / lumps);
    const limit = Math.max(LEAST_SHIFT_SPREADS, STANDARD_ERRORS * standardError);
    // An error in the mix looks like a change of brightness, the more so where little else tells the classes apart.
    const mixError = Math.min(0.5, limit / Math.sqrt(along(gangue)));
    const levels = {
      brightness: Math.abs(shifts[BRIGHTNESS]) / Math.hypot(limit, mixError * gangue[BRIGHTNESS]),
      features: Math.max(...shifts.filter((_, trait) => trait !== BRIGHTNESS).map(Math.abs)) / limit,
    };
    this.#alarms = (['brightness', 'features'] as const).filter(
      (kind) => levels[kind] > (this.#alarms.includes(kind) ? CLEARS_BELOW : 1),
    );
    return { brightnessRatio: Math.exp(shifts[BRIGHTNESS] * spreads[BRIGHTNESS]), levels, alarms: this.#alarms };
  }
}
