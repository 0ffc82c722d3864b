import { Presets, SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import type { Emit } from '#shared/contract/index.ts';
import type { Skipped } from '#shared/contract/dataset.ts';
import { type DataDescription } from '#shared/dataset.ts';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import { describeProblem } from '#shared/problem.ts';
import { translator } from '#shared/texts/results.ts';

/** What a command gives: one object for `--json`, and the same in words. */
export interface Answer {
  json: object;
  text: string;
  /** The answer is printed, and the command still exits with an error. */
  failed?: boolean;
}

/** File names may hold line breaks and terminal commands. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

export function warn(message: string): void {
  process.stderr.write(`ganguelab: ${oneLine(message)}\n`);
}

export function warnAbout(data: DataDescription): void {
  for (const { key, values } of cautionsAbout(data)) warn(translator('en')(key, values));
}

/** Names each skipped file on stderr, and returns the list for the JSON answer. */
export function reportSkipped(skipped: Skipped[]): { file: string; reason: string }[] {
  const reasons = skipped.map(({ file, problem }) => ({ file, reason: describeProblem(problem) }));
  for (const { file, reason } of reasons) warn(`skipped ${file}: ${reason}`);
  return reasons;
}

/** Draws the running job on stderr, if that is a terminal. */
export function progressDisplay(): Emit {
  const format = '{kind} {bar} {percentage}% {left}';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  return (name, jobs) => {
    if (name !== 'jobs') return;
    if (jobs.length === 0) return bar.stop();
    const [{ kind, doneShare, secondsLeft }] = jobs;
    if (!bar.isActive) bar.start(1, 0, { kind, left: '' });
    bar.update(doneShare, { left: secondsLeft === undefined ? '' : `${Math.ceil(secondsLeft)} s left` });
  };
}

/** Gives a command `--json`, and prints what `run` answers. */
export function answering<Args extends unknown[]>(command: Command, run: (...args: Args) => Promise<Answer>): void {
  command.option('--json', 'print one JSON object and nothing else').action(async (...args: unknown[]) => {
    const { json, text, failed } = await run(...(args as Args));
    process.stdout.write(`${command.opts().json ? JSON.stringify(json) : text}\n`);
    if (failed) process.exitCode = 1;
  });
}
