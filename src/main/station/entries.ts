import { createRequire } from 'node:module';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Channel } from '#shared/link.ts';

type Entry = 'desktop' | 'station' | 'project-worker' | 'frame-worker' | 'compute-worker';
type Built = `main/${Entry}.js` | 'preload/index.cjs' | 'renderer/index.html' | 'manual/README.html';

/** A file of the build. The package's own import map finds it, wherever this code was bundled. */
export function entryPath(name: Built): string {
  return createRequire(import.meta.url).resolve(`#out/${name}`);
}

/** Left to itself, V8 lets each busy thread's young generation take about 100 MB more. */
export const WORKER_LIMITS = { maxYoungGenerationSizeMb: 16 };

export function threadChannel(port: Worker | MessagePort): Channel {
  return { post: (message) => port.postMessage(message), on: (listener) => port.on('message', listener) };
}
