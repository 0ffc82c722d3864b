import { getCurrentProcessPriority, nice } from '@napi-rs/nice';
import { attempt } from '#shared/problem.ts';

/** Windows counts a thread's priority upwards. Linux counts its niceness, where Chromium takes -8 for drawing. */
const { favoured, yielding } =
  process.platform === 'win32' ? { favoured: 2, yielding: -2 } : { favoured: -10, yielding: 10 };

/** For threads that compute, so that a comparison takes only what the rig and the screen leave. */
export const YIELDING_NICE_INCREMENT = yielding;

/** For the threads that frames and pulses wait on. Linux refuses this to most users, and passes it on to new threads. */
export function favourThisThread(): void {
  void attempt(() => nice(process.platform === 'win32' ? favoured : favoured - getCurrentProcessPriority()));
}
