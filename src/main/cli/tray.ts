import type { Label } from '#shared/dataset.ts';
import { type Problem, problem, ProblemError } from '#shared/problem.ts';
import type { RigState, TrayState } from '#shared/rig/settings.ts';
import type { StationHandle } from './stations.ts';

/** An unattended belt does not run on empty for longer than this. */
const IDLE_LIMIT_S = 120;

/** Nobody is there to restart a belt that has stopped, so whatever stops it ends the command. */
function troubleIn({ tray, interruption, belt }: RigState): Problem | undefined {
  const isHalted = belt.condition === 'fault' || !belt.running;
  return tray?.problem ?? interruption ?? (isHalted ? belt.problem : undefined);
}

/** Captures a tray of `count` lumps, and resolves once the belt has stopped and all are stored. */
export async function captureTray(
  { call, listen }: StationHandle,
  request: { label: Label; count: number; notes?: string },
): Promise<TrayState> {
  const { promise, resolve, reject } = Promise.withResolvers<TrayState>();
  const failWith = (cause: Problem): void => reject(new ProblemError(cause));
  let last = { stored: 0, seconds: 0 };
  const follow = (rig: RigState | null): void => {
    if (!rig?.tray) return;
    const { stored, seconds, isOpen } = rig.tray;
    const trouble = troubleIn(rig);
    if (stored > last.stored) last = { stored, seconds };
    if (trouble) failWith(problem('captureEnded', { stored, count: request.count, reason: trouble }));
    else if (!isOpen) resolve(rig.tray);
    else if (seconds - last.seconds > IDLE_LIMIT_S) {
      const reason = rig.watchProblem ?? problem('noLumpsSeen', { seconds: IDLE_LIMIT_S });
      failWith(problem('captureEnded', { stored, count: request.count, reason }));
    }
  };

  await call('capture.startTray', request);
  listen((name, payload) => {
    if (name === 'notice') failWith(payload);
    if (name === 'rig') follow(payload);
  });
  void call('rig.state').then(follow, reject);
  return promise;
}
