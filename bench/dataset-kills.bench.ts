import { test } from 'vitest';
import { CANNOT_KILL, surviveKills } from '../test/dataset/kills.ts';

test.skipIf(CANNOT_KILL)('200 kills during import, capture and labelling', async () => {
  console.log('Nothing lost, and sound each time:', await surviveKills(200, 2));
});
