import { test } from 'vitest';
import { CANNOT_KILL, surviveKills } from '../test/dataset/kills.ts';

// 200 in all. Each project is verified after every kill, so starting afresh keeps the run short.
test.skipIf(CANNOT_KILL).each([2, 3, 4, 5, 6, 7, 8, 9])(
  '25 kills during import, capture and labelling, seed %i',
  async (seed) => {
    console.log('Nothing lost, and sound each time:', await surviveKills(25, seed));
  },
);
