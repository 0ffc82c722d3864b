import { problemTexts } from './texts/problems/index.ts';
import { formatText, type Language, type PlaceholdersOf, type TextValues } from './texts/text.ts';

export type ProblemCode = keyof typeof problemTexts;

type Detail = string | number | Problem;

/** A failure as plain data, so that it crosses threads and processes whole and is worded in the reader's language. */
export interface Problem {
  code: ProblemCode;
  /** A detail may be the problem that caused this one. */
  details: Record<string, Detail>;
}

type DetailNames<Code extends ProblemCode> = PlaceholdersOf<(typeof problemTexts)[Code][0]>;
type DetailsArgument<Code extends ProblemCode> = [DetailNames<Code>] extends [never]
  ? []
  : [details: Record<DetailNames<Code>, Detail>];

export function problem<Code extends ProblemCode>(code: Code, ...[details]: DetailsArgument<Code>): Problem {
  return { code, details: details ?? {} };
}

/** Words a problem and its causes through `translate`. */
export function wordProblem(
  { code, details }: Problem,
  translate: (code: ProblemCode, values: TextValues) => string,
): string {
  const word = (detail: Detail): string | number =>
    typeof detail === 'object' ? wordProblem(detail, translate) : detail;
  return translate(code, Object.fromEntries(Object.entries(details).map(([name, detail]) => [name, word(detail)])));
}

export function describeProblem(described: Problem, language: Language = 'en'): string {
  return wordProblem(described, (code, values) => formatText(problemTexts[code], language, values));
}

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(describeProblem(problem));
  }
}

export function fail<Code extends ProblemCode>(code: Code, ...details: DetailsArgument<Code>): never {
  throw new ProblemError(problem(code, ...details));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toProblem(error: unknown): Problem {
  return error instanceof ProblemError ? error.problem : problem('unexpected', { message: messageOf(error) });
}

export type Outcome<Value> = { value: Value } | { problem: Problem };

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('problem' in outcome) throw new ProblemError(outcome.problem);
  return outcome.value;
}
