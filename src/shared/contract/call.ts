import { z } from 'zod';

/** A call's input, as the schema that checks it, and the type of its answer. */
export interface CallSpec<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
}
type CallTable = Record<string, CallSpec>;

export const nothing = z.object({});
export const id = z.int().min(1);
export const path = z.string().min(1).max(4096);

export function answers<Output = void>(): <Input extends z.ZodType>(input: Input) => CallSpec<Input, Output> {
  return (input) => ({ input });
}

export type OutputOf<Spec> = Spec extends CallSpec<z.ZodType, infer Output> ? Output : never;

export type Handlers<Table extends CallTable> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
  ) => OutputOf<Table[Name]> | Promise<OutputOf<Table[Name]>>;
};

export type Caller<Table extends CallTable> = <Name extends keyof Table & string>(
  name: Name,
  ...input: Record<never, never> extends z.input<Table[Name]['input']>
    ? [input?: z.input<Table[Name]['input']>]
    : [input: z.input<Table[Name]['input']>]
) => Promise<OutputOf<Table[Name]>>;
