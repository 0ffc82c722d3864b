import { type BirpcReturn, createBirpc } from 'birpc';
import { type Problem, ProblemError, toProblem } from './problem.ts';

/** From a page. A full colour frame dropped on it as a BMP is 15 MB. */
export const MAX_MESSAGE_BYTES = 32e6;

export interface Channel {
  post: (message: unknown) => void;
  on: (listener: (message: unknown) => void) => void;
}

export type Link<Remote extends object> = BirpcReturn<Remote, object>;

/** Calls in both directions over a message channel. What a call throws arrives as the same problem. */
export function link<Remote extends object>(local: object, channel: Channel): Link<Remote> {
  return createBirpc<Remote, object>(local, {
    ...channel,
    timeout: -1,
    serialize: (message: { e?: unknown }) => (message.e ? { ...message, e: toProblem(message.e) } : message),
    deserialize: (message: { e?: Problem }) => (message.e ? { ...message, e: new ProblemError(message.e) } : message),
  });
}
