import type { LimitKind } from '../trace/outcome';

/** Unfinished calls plus open alternatives. */
export const MAX_STACK_DEPTH = 2_000_000;
/** For a term that is copied; a list is as deep as it is long. */
export const MAX_TERM_DEPTH = 5_000_000;
/** Characters of output and of answers, together, for one goal. */
export const MAX_OUTPUT = 20_000_000;
export const MAX_INTEGER_BITS = 8_000_000;
export const MAX_ARITY = 1_000_000;

/** Ends the run. It is not a Prolog error, so `catch/3` cannot swallow it. */
export class LimitReached extends Error {
  constructor(readonly limit: LimitKind) {
    super(limit);
  }
}
