import { onTestFinished } from 'vitest';
import { attempt } from '#shared/problem.ts';

/** The code of the problem that `work` fails with. */
export async function failureOf(work: Promise<unknown>) {
  const outcome = await attempt(() => work);
  return 'problem' in outcome ? outcome.problem.code : undefined;
}

export function closedAfterTest<Device extends { close(): Promise<void> }>(device: Device) {
  onTestFinished(async () => void (await attempt(() => device.close())));
  return device;
}
