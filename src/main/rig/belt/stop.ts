import { setTimeout as delay } from 'node:timers/promises';
import { attempt, fail } from '#shared/problem.ts';

const ATTEMPTS = 3;
const PAUSE_MS = 100;

/** Tries a stop a few times in quick succession, and says so if none was confirmed. */
export async function insistOnStop(stop: () => Promise<void>): Promise<void> {
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    if (tried > 0) await delay(PAUSE_MS);
    if ('value' in (await attempt(stop))) return;
  }
  fail('beltStopUnconfirmed');
}
