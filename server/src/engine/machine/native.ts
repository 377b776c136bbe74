import type { Value } from '../terms/values';
import type { Instruction, Machine } from './machine';
import type { Namespace } from './procedure';

export interface CallContext {
  readonly machine: Machine;
  /** The caller's module. */
  readonly namespace: Namespace;
}

/** A built-in of the machine's own. Its arguments are dereferenced; it may change the continuation. */
export type Native = (context: CallContext, ...args: Value[]) => boolean;

/** By indicator. `name/*` takes any number of arguments. */
export type Natives = Readonly<Record<string, Native>>;

/** Thrown by a stream that has run out of text, before the read has changed anything. */
export class InputNeeded extends Error {}

/** Makes a read that lacks input suspend the run, and tries it again when the run goes on. */
export function withInput(machine: Machine, read: Instruction): boolean {
  try {
    return read(machine);
  } catch (error) {
    if (!(error instanceof InputNeeded)) throw error;
    const { next } = machine;
    machine.next = () => {
      machine.next = next;
      return withInput(machine, read);
    };
    return machine.interrupt({ kind: 'input' });
  }
}

/** Tries `attempt` with each number from `first` to `last`, the next one whenever the search comes back. */
export function tryEach(
  machine: Machine,
  first: number,
  last: number,
  attempt: (index: number) => boolean,
): boolean {
  if (first > last) return false;
  if (first < last) machine.pushChoice(() => tryEach(machine, first + 1, last, attempt));
  return attempt(first);
}
