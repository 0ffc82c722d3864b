import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { rigFileOf } from '#station/hosting/home.ts';
import { allPassed, type Check } from '#shared/calibration/checks.ts';
import { limitText, valueText } from '#shared/calibration/presentation.ts';
import {
  instructionFor,
  needsTypedLux,
  type Step,
  type StepResult,
  STEPS,
  SUBJECTS,
} from '#shared/calibration/procedure.ts';
import { profileNameSchema } from '#shared/calibration/profile.ts';
import { stepRequestSchema } from '#shared/contract/calibration.ts';
import type { Call } from '#shared/contract/index.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { describeProblem, fail } from '#shared/problem.ts';
import { beltSpeedSchema } from '#shared/rig/belt.ts';
import type { RigSettings } from '#shared/rig/settings.ts';
import { calibrationTexts } from '#shared/texts/calibration.ts';
import { validated } from '#shared/validation.ts';
import { z } from 'zod';
import { toNumber } from './options.ts';
import { type Answer, answering } from './output.ts';
import { RIG_HELP } from './rig-commands.ts';
import { withStation } from './stations.ts';

const optionsSchema = z.object({
  project: z.string(),
  rig: z.string(),
  name: profileNameSchema.default(() => localTime(new Date().toISOString())),
  speed: beltSpeedSchema.optional(),
  targetWidth: stepRequestSchema.shape.targetWidthMm,
  certificate: z.string().optional(),
  startBelt: z.boolean().default(false),
  daily: z.boolean().default(false),
  restore: z.boolean().default(false),
});
type Options = z.infer<typeof optionsSchema>;
type Ask = (question: string) => Promise<string>;

const say = (key: keyof typeof calibrationTexts): string => calibrationTexts[key][0];

function lineOf({ name, value, passed, advice }: Check): string {
  const line = `${passed ? 'ok  ' : 'FAIL'}  ${say(`check.${name}`).padEnd(33)}${valueText(name, value).padEnd(14)}${limitText(name)}`;
  return advice ? `${line}\n      ${describeProblem(advice)}` : line.trimEnd();
}

async function askLux(ask: Ask): Promise<number | undefined> {
  for (;;) {
    const typed = (await ask(`${say('ask.lux')}, or nothing:`)).trim();
    const reading = stepRequestSchema.shape.lux.safeParse(typed ? Number(typed) : undefined);
    if (reading.success) return reading.data;
  }
}

/** Ends at the first step that fails, unless a person mends the cause and repeats it. */
async function walk(call: Call, settings: RigSettings, options: Options, ask?: Ask): Promise<Check[]> {
  const measure = async (step: Step): Promise<StepResult> => {
    if (step === 'belt') return call('calibration.startBelt', { speedMps: options.speed ?? settings.beltSpeedMps });
    const lux = ask && step === 'lights' && needsTypedLux(settings) ? await askLux(ask) : undefined;
    return call('calibration.measure', { step, targetWidthMm: options.targetWidth, lux });
  };
  const checks: Check[] = [];
  await call('calibration.begin');
  for (const [at, step] of STEPS.slice(0, STEPS.indexOf('denoise')).entries()) {
    const width = step === 'scale' ? ` Its width is taken as ${options.targetWidth} mm.` : '';
    if (SUBJECTS[step] !== SUBJECTS[STEPS[at - 1]]) {
      await ask?.(`${say(`step.${step}`)}. ${say(instructionFor(step, settings))}${width} Then press Enter.`);
    }
    let result = await measure(step);
    while (ask && !allPassed(result.checks)) {
      const question = `${result.checks.map(lineOf).join('\n')}\nPress Enter to measure again, or type q to give up.`;
      if ((await ask(question)).trim()) break;
      result = await measure(step);
    }
    checks.push(...result.checks);
    if (!allPassed(checks)) break;
  }
  return checks;
}

async function checkDaily(call: Call, restoreBrightness: boolean, ask?: Ask): Promise<Check[]> {
  await ask?.(`${say('subject.greyCard')} Then press Enter.`);
  const { checks } = await call('calibration.check');
  const isOff = checks.some(({ name, passed }) => name === 'brightness' && !passed);
  return isOff && restoreBrightness ? (await call('calibration.check', { restoreBrightness })).checks : checks;
}

/** Questions go to stderr, which leaves stdout to the answer. */
function terminal(): { ask: Ask; close: () => void } {
  const reader = createInterface(process.stdin);
  const lines = reader[Symbol.asyncIterator]();
  const ask: Ask = async (question) => {
    process.stderr.write(`${question}\n`);
    const line = await lines.next();
    return line.done ? fail('nobodyToAsk') : line.value;
  };
  return { ask, close: () => reader.close() };
}

async function calibrate(given: object): Promise<Answer> {
  const options = validated(optionsSchema, given);
  const isDaily = options.daily || options.restore;
  let person: ReturnType<typeof terminal> | undefined;
  return withStation({ path: options.project, create: !isDaily }, async ({ call }): Promise<Answer> => {
    const { settings } = await call('rig.connect', rigFileOf(options.rig));
    if (settings.belt.driver === 'modbus' && !options.startBelt && !isDaily) fail('beltNotAllowed');
    if (settings.camera.driver !== 'simulated') person = terminal();
    const checks = await (isDaily
      ? checkDaily(call, options.restore, person?.ask)
      : walk(call, settings, options, person?.ask));
    const passed = allPassed(checks);
    if (passed && !isDaily) await call('calibration.save', { name: options.name });
    const inForce = passed || isDaily ? (await call('rig.state'))?.profile : undefined;
    if (inForce && options.certificate)
      await call('profiles.certificate', { id: inForce.id, path: options.certificate });
    const ending = inForce ? `Profile "${inForce.name}" is in force.` : 'Nothing was saved or changed.';
    return {
      json: {
        passed,
        checks: checks.map(({ advice, ...check }) => ({ ...check, advice: advice && describeProblem(advice) })),
        profile: inForce && { id: inForce.id, name: inForce.name },
      },
      text: [...checks.map(lineOf), ending].join('\n'),
      failed: !passed,
    };
  }).finally(() => person?.close());
}

export function addCalibrateCommand(program: Command): void {
  answering(
    program
      .command('calibrate')
      .description('calibrate scale, belt, lights and exposure, and put the profile in force')
      .requiredOption('--project <file>', 'the project, created if needed')
      .requiredOption('--rig <rig>', RIG_HELP)
      .option('--name <text>', 'of the profile (default: the date and time)')
      .option('--speed <m/s>', "the belt speed to calibrate for (default: the rig's)", toNumber)
      .option('--target-width <mm>', "the white card's shorter side, or a disc's diameter (default: 54)", toNumber)
      .option('--certificate <file>', 'also write the certificate, as HTML')
      .option('--start-belt', 'allow a real belt to move')
      .option('--daily', 'only compare the grey card with the profile in force')
      .option('--restore', 'like --daily, and restore the brightness if it has changed'),
    calibrate,
  );
}
