import { parentPort } from 'node:worker_threads';
import { type MethodRequest, runMethod } from '#core/experiment/method.ts';
import { type PreparedRun, prepareRun } from '#core/experiment/prepare.ts';

const REPORT_EVERY_MS = 100;

export interface SearchProgress {
  searchId: string;
  convergence: readonly number[];
}

function runReportedMethod(run: PreparedRun, request: MethodRequest, searchId: string): ReturnType<typeof runMethod> {
  let reportedMs = performance.now();
  return runMethod(run, request, (convergence) => {
    if (performance.now() - reportedMs < REPORT_EVERY_MS) return;
    reportedMs = performance.now();
    parentPort?.postMessage({ searchId, convergence } satisfies SearchProgress);
  });
}

/** Run by the compute workers. */
export const experimentTasks = { prepareRun, runReportedMethod };
