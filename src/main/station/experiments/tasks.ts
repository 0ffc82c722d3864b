import { parentPort } from 'node:worker_threads';
import { type MethodRequest, runMethod } from '#core/experiment/method.ts';
import { type PreparedRun, prepareRun } from '#core/experiment/prepare.ts';
import { landscapeOf, learningCurveOf } from '#core/experiment/study.ts';
import { analyseScores } from '#core/statistics/analysis.ts';
import type { ReportFile, ReportSubject } from '#formats/report/index.ts';
import type { ReportExtension } from '#shared/contract/experiments.ts';
import type { Figure } from '#shared/presentation/charts.ts';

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

// The drawing libraries are large, and only these two need them.
async function renderReport(format: ReportExtension, subject: ReportSubject): Promise<ReportFile[]> {
  return (await import('#formats/report/index.ts')).renderReport(format, subject);
}

async function renderChart(figure: Figure): Promise<Uint8Array> {
  return (await import('#formats/report/charts.ts')).titledChartPng(figure);
}

/** Run by the compute workers. */
export const experimentTasks = {
  prepareRun,
  runReportedMethod,
  analyseScores,
  landscapeOf,
  learningCurveOf,
  renderReport,
  renderChart,
};
