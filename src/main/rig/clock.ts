/** The same in every thread, and untouched by changes to the time of day. */
export function nowMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export function timeOfDay(atMs: number): string {
  return new Date(Math.round(Date.now() + atMs - nowMs())).toISOString();
}

const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** Blocks the thread, so it is for the frame worker only. */
export function sleep(durationMs: number): void {
  Atomics.wait(NEVER_SIGNALLED, 0, 0, durationMs);
}

/** Windows wakes a process only every 15.6 ms unless it asks for better. The request ends with the process. */
export async function sharpenTimers(): Promise<void> {
  if (process.platform !== 'win32') return;
  const { default: koffi } = await import('koffi');
  koffi.load('winmm.dll').func('uint32_t __stdcall timeBeginPeriod(uint32_t)')(1);
}
