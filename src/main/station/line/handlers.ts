import type { Handlers } from '#shared/contract/call.ts';
import type { Emit } from '#shared/contract/index.ts';
import type { lineCalls } from '#shared/contract/line.ts';
import { fail } from '#shared/problem.ts';
import type { Rig } from '../rig/rig.ts';

export function lineHandlers(rig: () => Rig | undefined, emit: Emit): Handlers<typeof lineCalls> {
  return {
    'line.start': (request) => (rig() ?? fail('noRig')).startLine(request, (decision) => emit('decision', decision)),
    'line.finish': async () => {
      const line = rig()?.line;
      await line?.finish();
      return line?.state ?? null;
    },
    'line.setEjecting': ({ isEjecting }) => (rig()?.line ?? fail('lineNotRunning')).setEjecting(isEjecting),
    // The last point is still filling, and one lump would swing it from end to end.
    'line.trend': () => rig()?.line?.tally.trend.slice(0, -1) ?? [],
  };
}
