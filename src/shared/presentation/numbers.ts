import type { Spread } from '../arithmetic.ts';

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** For a share that there may be nothing to work out from yet. */
export function shareText(share: number | null): string {
  return share === null ? '–' : `${(100 * share).toFixed(1)}%`;
}

export function percentSpread({ mean, sd }: Spread): string {
  return `${percent(mean)} ± ${(100 * sd).toFixed(2)}`;
}

export function significant(value: number, digits = 3): string {
  return String(Number(value.toPrecision(digits)));
}

/** Local time, written year first, which reads the same in both languages. */
export function localTime(isoTime: string): string {
  return new Date(isoTime).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

/** Now, in a form that a file's name can hold. */
export function timeForName(): string {
  return new Date().toLocaleString('sv').replaceAll(':', '');
}

/** A difference between shares, in percentage points. */
export function points(share: number): string {
  return (100 * share).toFixed(2).replace('-0.00', '0.00');
}

export function wholeNumber(count: number): string {
  return count.toLocaleString('en');
}
