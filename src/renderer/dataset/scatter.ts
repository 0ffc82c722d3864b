import { call } from '../app/host.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';

/** Outlives the view, so that leaving it and coming back waits for the job that is still running. */
export const loadScatter = oneAtATime(() => call('dataset.scatter'));
