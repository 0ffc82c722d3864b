import type { CallSpec, Handlers } from '#shared/contract/call.ts';
import { validated } from '#shared/validation.ts';

export type Dispatch = (name: string, input?: unknown) => Promise<unknown>;

/** Checks each call's input against the contract, whoever sent it, then hands it to its handler. */
export function dispatcher<Table extends Record<string, CallSpec>>(table: Table, handlers: Handlers<Table>): Dispatch {
  return async (name, input = {}) => {
    if (!Object.hasOwn(table, name)) throw new Error(`there is no call named ${name}`);
    const handler = handlers[name] as (input: unknown) => unknown;
    return await handler(validated(table[name].input, input));
  };
}
