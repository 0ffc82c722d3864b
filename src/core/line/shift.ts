import { localTime } from '#shared/presentation/numbers.ts';

/** The local time at which the shift that holds `now` began. `shiftStarts` lists times of day. */
export function shiftAt(now: Date, shiftStarts: string): string {
  const startsMs = [...shiftStarts.matchAll(/(\d+)[:：](\d+)/g)].flatMap(([, hour, minute]) =>
    [0, 1].map((daysAgo) =>
      new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo, Number(hour), Number(minute)).getTime(),
    ),
  );
  return localTime(new Date(Math.max(...startsMs.filter((startMs) => startMs <= now.getTime()))).toISOString());
}
