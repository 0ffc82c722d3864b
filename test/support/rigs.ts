import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './folders.ts';

/** A quarter of the pixels, so that a loaded machine keeps up. */
export const SMALL_SIMULATOR = { sensorWidthPx: 1224, sensorHeightPx: 1024, mmPerPixel: 0.14, lumpsPerSecond: 2 };

export function rigFile(settings: object) {
  const path = join(scratchFolder(), 'rig.json');
  writeFileSync(
    path,
    JSON.stringify({ simulator: SMALL_SIMULATOR, mmPerPixel: SMALL_SIMULATOR.mmPerPixel, ...settings }),
  );
  return path;
}

/** The station process of a host, on Linux. */
export function stationPidOf(hostPid: number) {
  const children = readFileSync(`/proc/${hostPid}/task/${hostPid}/children`, 'utf8').trim().split(' ');
  return Number(children.find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('station.js')));
}
