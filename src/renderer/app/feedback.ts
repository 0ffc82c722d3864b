import { ElMessage } from 'element-plus';
import { toProblem } from '#shared/problem.ts';
import { tProblem } from './i18n.ts';

/** Below the status bar, so that Stop is never covered. */
const COMMON = { offset: 60, showClose: true, grouping: true };

export function showDone(message: string): void {
  ElMessage({ ...COMMON, type: 'success', message });
}

export function showError(error: unknown): void {
  const problem = toProblem(error);
  if (problem.code === 'unexpected') console.error(error);
  const isChosen = problem.code === 'cancelled';
  ElMessage({
    ...COMMON,
    type: isChosen ? 'info' : 'error',
    duration: isChosen ? 2000 : 12_000,
    message: tProblem(problem),
  });
}
