// Tries the clauses of a predicate in order, for recorded and unrecorded runs alike.
import { NO_EVENT } from '../../trace/events';
import { existenceError } from '../errors';
import { StoredClause } from '../stored-clause';
import { Cell, nextSerial, struct, type Value } from '../terms/values';
import { sameTop } from './bindings';
import { BodyCompiler } from './compile';
import { Frame, proceed, type Instruction, type Machine } from './machine';
import { beginStep } from './one-step';
import { firstMismatch, firstUncovered, type Slots } from './patterns';
import type { Namespace } from './procedure';

export class RunnableClause extends StoredClause {
  private compiled: Instruction | undefined;

  /** Compiled on first use, when the whole file is loaded. */
  code(body: Value, namespace: Namespace): Instruction {
    return (this.compiled ??= new BodyCompiler(namespace, this.slotOf, body).compile(this.origin?.body));
  }
}

/** The first clause from `index` on that the goal's first argument does not rule out. */
export function nextCandidate(
  clauses: readonly StoredClause[],
  index: number,
  end: number,
  first: Value | undefined,
): number {
  if (first === undefined || first instanceof Cell) return index;
  for (; index < end; index++) {
    const { key } = clauses[index] as StoredClause;
    if (key === undefined || sameTop(key, first)) break;
  }
  return index;
}

/** The call sees the clauses that there are now, whatever is asserted or retracted meanwhile. */
export function callPredicate(
  machine: Machine,
  namespace: Namespace,
  name: string,
  clauses: readonly RunnableClause[],
  args: readonly Value[],
): boolean {
  const recorder = namespace.isVisible ? machine.recorder : null;
  const call = recorder?.call(machine.frame.scope, machine.site, name, args, clauses.length) ?? NO_EVENT;
  if (clauses.length > 0 && (clauses[0] as RunnableClause).isSingleSided) requireMatch(machine, name, args);
  return tryClauses(machine, namespace, args, clauses, 0, clauses.length, call);
}

function requireMatch(machine: Machine, name: string, args: readonly Value[]): void {
  machine.pushChoice(() => {
    machine.context = `${name}/${args.length}`;
    beginStep(machine, name, args);
    throw existenceError('matching_rule', struct(name, args));
  });
}

function tryClauses(
  machine: Machine,
  namespace: Namespace,
  args: readonly Value[],
  clauses: readonly RunnableClause[],
  start: number,
  end: number,
  call: number,
): boolean {
  const { bindings } = machine;
  const recorder = call === NO_EVENT ? null : machine.recorder;
  const first = args.length > 0 ? args[0] : undefined;
  const trailHeight = bindings.trail.length;
  const { boundary } = bindings;
  const serial = nextSerial();
  // The cut of a `=>` rule also removes the choice that reports that no rule matches.
  const isSingleSided = end > 0 && (clauses[0] as RunnableClause).isSingleSided;
  const cutBarrier = machine.choices.length - (isSingleSided ? 1 : 0);

  let index = nextCandidate(clauses, start, end, first);
  if (index > start) recorder?.missed(call, clauses[start] as RunnableClause, index - start, 1, end - index);
  while (index < end) {
    const clause = clauses[index] as RunnableClause;
    const following = nextCandidate(clauses, index + 1, end, first);
    const untried = end - index - 1;
    // No choice is pushed until a head matches, but a head that fails half-way must be undone.
    bindings.boundary = following < end ? serial : boundary;
    const slots: Slots = new Array<Value | undefined>(clause.slotOf.size);
    const mismatch = isSingleSided
      ? firstUncovered(clause.headPatterns, args, slots, bindings)
      : firstMismatch(clause.headPatterns, args, slots, bindings);
    if (mismatch === 0) {
      if (following < end || (recorder && untried > 0)) {
        const retry = retrying(namespace, args, clauses, recorder ? index + 1 : following, end, call);
        const choice = machine.pushChoice(retry, trailHeight, serial);
        choice.about = call;
        choice.untriedClauses = recorder ? untried : 0;
        choice.isGhost = following === end;
      }
      for (let slot = 0; slot < slots.length; slot++) slots[slot] ??= new Cell();
      const match = recorder?.matched(call, clause, slots as Value[], untried);
      if (clause.body === null) return true;
      if (match !== undefined) recordExit(machine, match);
      machine.frame = new Frame(slots, machine.next, machine.frame, cutBarrier, machine.site);
      machine.next = clause.code(clause.body, namespace);
      return true;
    }
    bindings.undoTo(trailHeight);
    if (recorder) {
      recorder.missed(call, clause, 1, mismatch, untried);
      const skipped = following - index - 1;
      if (skipped > 0)
        recorder.missed(call, clauses[index + 1] as RunnableClause, skipped, 1, end - following);
    }
    index = following;
  }
  return false;
}

// A function of its own, so that `tryClauses` allocates no closure context when it needs no choice.
function retrying(
  namespace: Namespace,
  args: readonly Value[],
  clauses: readonly RunnableClause[],
  start: number,
  end: number,
  call: number,
): Instruction {
  return (machine) => {
    if (call !== NO_EVENT) machine.recorder?.redo(call, end - start);
    return tryClauses(machine, namespace, args, clauses, start, end, call);
  };
}

function recordExit(machine: Machine, match: number): void {
  const frame = machine.enter(() => {
    machine.recorder?.exited(match);
    return proceed(machine);
  });
  frame.scope = match;
}
