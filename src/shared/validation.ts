import { z } from 'zod';
import { type Problem, problem, ProblemError } from './problem.ts';

function problemOf(issue: z.core.$ZodIssue): Problem {
  const setting = issue.path.join('.') || 'input';
  const value = typeof issue.input === 'number' ? issue.input : JSON.stringify(issue.input);
  if (issue.input === undefined || issue.input === '') return problem('settingMissing', { setting });
  if (issue.code === 'unrecognized_keys') {
    return problem('settingUnknown', { setting: [...issue.path, issue.keys[0]].join('.') });
  }
  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue) {
    const chosen = (issue.input as Record<string, unknown>)[issue.discriminator];
    const choices = issue.options?.join(', ') ?? '';
    return chosen === undefined
      ? problem('settingMissing', { setting })
      : problem('settingNotAChoice', { setting, value: JSON.stringify(chosen), choices });
  }
  if (issue.code === 'invalid_value') {
    return problem('settingNotAChoice', { setting, value, choices: issue.values.join(', ') });
  }
  if (issue.code === 'invalid_type' && issue.expected === 'number')
    return problem('settingNotANumber', { setting, value });
  if (issue.code === 'invalid_type' && issue.expected === 'int') return problem('settingNotWhole', { setting, value });
  if (issue.code === 'too_small' && issue.origin === 'number' && issue.inclusive) {
    return problem('settingTooSmall', { setting, value, min: Number(issue.minimum) });
  }
  if (issue.code === 'too_big' && issue.origin === 'number' && issue.inclusive) {
    return problem('settingTooLarge', { setting, value, max: Number(issue.maximum) });
  }
  return problem('settingInvalid', { setting, message: issue.message });
}

/** The input with its defaults filled in, or a problem that names the first setting at fault. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  throw new ProblemError(problemOf(result.error.issues[0]));
}

/** Leaves out the keys that are undefined, which would hide the values that they are spread over. */
export function givenIn<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;
}
