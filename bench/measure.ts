import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { quantile } from '#shared/arithmetic.ts';
import { runCommand } from '../test/support/cli.ts';
import { stationPidOf } from '../test/support/rigs.ts';

/** How long `capture` and `line` run. */
export const SECONDS = Number(process.env.BENCH_SECONDS ?? 30);
/** The larger dataset of `compare` and `screens`. */
export const LARGE_CROPS = Number(process.env.BENCH_CROPS ?? 3000);

export async function stopwatch(work) {
  const startMs = performance.now();
  return { result: await work(), ms: performance.now() - startMs };
}

/** Prints how long `work` takes, and gives its result. */
export async function timed(name: string, work) {
  const { result, ms } = await stopwatch(work);
  console.log(`${name}: ${ms.toFixed(0)} ms`);
  return result;
}

export async function timedOften(name: string, repeats: number, work) {
  const times = [];
  for (let turn = 0; turn < repeats; turn++) times.push((await stopwatch(() => work(turn))).ms);
  console.log(`${name}, in ms: ${spread(times, 2)}`);
}

/** Of this thread alone, so other load does not count. */
export function cpuTimed<Result>(work: () => Result): [Result, cpuSeconds: number] {
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  return [result, (user + system) / 1e6];
}

export function spread(values: number[], decimals = 1) {
  const at = (share) => quantile(values, share * (1 - 1e-9))?.toFixed(decimals);
  return `least ${at(0)}, median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)} (${values.length})`;
}

const megabytesIn = (status: string, measure: string) =>
  Math.round(Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)![1]) / 1024);

/** Resident now, or at its peak. On Linux. */
export function stationMb(hostPid: number, measure: 'VmRSS' | 'VmHWM' = 'VmRSS') {
  return megabytesIn(readFileSync(`/proc/${stationPidOf(hostPid)}/status`, 'utf8'), measure);
}

/** Prints a command's time and peak memory, and gives its answer. On Linux, where `maxRSS` would count this process too. */
export async function timedWithPeak(args: string[]) {
  const print =
    "process.on('exit',()=>console.error(process.getBuiltinModule('fs').readFileSync('/proc/self/status','utf8')))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${print}` };
  const { stdout, stderr } = await timed(args[0], () => runCommand([...args, '--json'], env));
  console.log(`${args[0]}: a peak of ${megabytesIn(stderr, 'VmHWM')} MB`);
  return JSON.parse(stdout);
}

/** Fills with the station's memory at each tenth of `SECONDS`. */
export function watchMemory(hostPid: number) {
  const megabytes: number[] = [];
  const timer = setInterval(() => megabytes.push(stationMb(hostPid)) === 10 && clearInterval(timer), SECONDS * 99);
  onTestFinished(() => clearInterval(timer));
  return megabytes;
}
