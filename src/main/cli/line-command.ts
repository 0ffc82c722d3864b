import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { rigFileOf } from '#station/hosting/home.ts';
import { ACTIONS, decisionLine, type LineOptions, type LineState } from '#shared/line.ts';
import { describeProblem, fail, type Problem, type ProblemCode, ProblemError } from '#shared/problem.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { toNumber } from './options.ts';
import { type Answer, answering, warn } from './output.ts';
import { RIG_HELP } from './rig-commands.ts';
import { type StationHandle, withProject, withStation } from './stations.ts';

const RECORDS_HELP = 'holds shift totals and doubtful crops (default: GangueLab/line in your home folder)';

/** In the dark, the belt is never learnt. */
const LONGEST_LEARNING_S = 10;
const STATION_DEATHS: ProblemCode[] = ['stationDied', 'beltMayBeRunning'];

interface Options {
  model: string;
  rig: string;
  seconds?: number;
  eject?: boolean;
  unknown?: LineOptions['unknownAction'];
  decisions?: string;
  records?: string;
  startBelt?: boolean;
  json?: boolean;
}

function toSeconds(text: string): number {
  const seconds = toNumber(text);
  if (seconds > 0 && seconds <= 2e6) return seconds;
  throw new InvalidArgumentError('It must be above 0 and at most 2000000.');
}

/** Names each alarm on stderr when it is raised, and when all have cleared. */
function alarmDisplay(): (rig: RigState) => void {
  let raised: Problem[] = [];
  return ({ line, interruption }) => {
    // What refuses a start is said once, as the command's error.
    if (!line?.hasBegun || line.phase === 'ended') return;
    const alarms = [...line.alarms, ...(interruption ? [interruption] : [])];
    for (const alarm of alarms) {
      if (!raised.some(({ code }) => code === alarm.code)) warn(`alarm: ${describeProblem(alarm)}`);
    }
    if (raised.length > 0 && alarms.length === 0) warn('all alarms have cleared');
    raised = alarms;
  };
}

async function runLine({ call, listen, onInterrupt }: StationHandle, options: Options): Promise<LineState> {
  const { settings, belt } = await call('rig.connect', rigFileOf(options.rig));
  const startBelt = settings.belt.driver !== 'modbus' || options.startBelt === true;
  const { model, eject, unknown: unknownAction, decisions: decisionsPath, records: recordsFolder } = options;
  const over = Promise.withResolvers<Problem | undefined>();
  const end = (): void => over.resolve(undefined);
  let timer: NodeJS.Timeout | undefined;
  function endIn(extraS: number): void {
    clearTimeout(timer);
    if (options.seconds) timer = setTimeout(end, 1000 * (options.seconds + extraS)).unref();
  }
  const showAlarms = alarmDisplay();
  let isRunning = false;
  listen((name, payload) => {
    if (name === 'decision' && !options.json && !decisionsPath) process.stdout.write(decisionLine(payload));
    if (name === 'notice' && STATION_DEATHS.includes(payload.code)) over.resolve(payload);
    else if (name === 'notice') warn(describeProblem(payload));
    if (name !== 'rig' || !payload?.line) return;
    showAlarms(payload);
    if (payload.line.phase === 'ended') end();
    if (payload.line.phase === 'running' && !isRunning) endIn(0);
    isRunning ||= payload.line.phase === 'running';
  });
  // Whoever was reading the decisions has gone.
  process.stdout.once('error', end);

  await call('line.start', { model, startBelt, eject, unknownAction, decisionsPath, recordsFolder });
  if (!startBelt && !belt.running) warn('the belt stays at rest without --start-belt');
  if (!isRunning) endIn(LONGEST_LEARNING_S);
  onInterrupt(end);
  const death = await over.promise;
  if (death) throw new ProblemError(death);
  const obstacle = isRunning ? undefined : (await call('rig.state'))?.line?.alarms.at(0);
  const state = (await call('line.finish')) ?? fail('lineNotRunning');
  return { ...state, problem: state.problem ?? obstacle };
}

async function line(options: Options): Promise<void> {
  const state = await withStation(undefined, (station) => runLine(station, options));
  const { totals, latencyMs, seconds, problem, alarms } = state;
  if (options.json) process.stdout.write(`${JSON.stringify({ ...totals, latencyMs, seconds })}\n`);
  else {
    const { lumps, coal, gangue, unknown, ejected, late, droppedFrames } = totals;
    const latency = lumps > 0 ? ` Latency ${latencyMs.p50} ms, 99th percentile ${latencyMs.p99} ms.` : '';
    // Stdout may be carrying the decisions.
    process.stderr.write(
      `${lumps} lumps: ${coal} coal, ${gangue} gangue, ${unknown} unknown. ${ejected} ejected, ${late} late, ${droppedFrames} frames dropped.${latency}\n`,
    );
  }
  const failure = problem ?? alarms.at(0);
  if (failure) throw new ProblemError(failure);
}

async function shifts({ out, records }: { out: string; records?: string }): Promise<Answer> {
  const rows = await withProject(undefined, (call) => call('line.shifts', { exportPath: out, recordsFolder: records }));
  return { json: { shifts: rows }, text: `Wrote ${resolve(out)}.` };
}

export function addLineCommands(program: Command): void {
  program
    .command('line')
    .description('decide on each lump that the belt brings, and print a JSON line for it')
    .requiredOption('--model <file>', 'the model file')
    .requiredOption('--rig <rig>', RIG_HELP)
    .option('--seconds <number>', 'how long to run (default: until interrupted)', toSeconds)
    .option('--eject', "fire the rig's ejector; without it the model runs in shadow")
    .addOption(new Option('--unknown <action>', "for unknown lumps (default: the rig's setting)").choices(ACTIONS))
    .option('--decisions <file>', 'add the JSON lines to this file instead')
    .option('--records <folder>', RECORDS_HELP)
    .option('--start-belt', 'allow a real belt to move')
    .option('--json', 'print one JSON object of totals and nothing else')
    .action(line);
  answering(
    program
      .command('shifts')
      .description("export the line's totals for each shift")
      .requiredOption('--out <file>', 'the CSV file to write')
      .option('--records <folder>', RECORDS_HELP),
    shifts,
  );
}
