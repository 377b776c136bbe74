// The instructions for cut, disjunction, if-then-else and negation.
import { BRANCH, NO_EVENT } from '../../trace/events';
import { NO_VALUES, type Value } from '../terms/values';
import { accountOf, CUT, type Account } from './cost-counters';
import { fail, type Instruction, type Machine, type Site } from './machine';
import { beginStep } from './one-step';
import type { Slots } from './patterns';
import type { Shortcut } from './shortcut';

/** An operand of a control construct. */
export interface Part {
  readonly code: Instruction;
  readonly site: Site;
  readonly isVisible: boolean;
  /** The operand as a term, which only the record needs. */
  readonly term: (slots: Slots) => Value;
}

function announce(machine: Machine, part: Part, branch: number, number = 0): number {
  if (!machine.recorder || machine.recorder.isFull || !part.isVisible) return NO_EVENT;
  const { scope, slots } = machine.frame;
  return machine.recorder.branch(scope, part.site, part.term(slots), branch, number);
}

function announced(part: Part, branch: number): Instruction {
  return (machine) => {
    announce(machine, part, branch);
    return machine.goOn(part.code);
  };
}

export function cut(isVisible: boolean, site: Site, next: Instruction): Instruction {
  return (machine) => {
    const { recorder, frame } = machine;
    if (recorder) {
      // A library's cut, as in `once/1`, is told as part of that call.
      const call = isVisible ? recorder.builtIn(frame.scope, site, '!', NO_VALUES) : frame.scope;
      for (const { about, untriedClauses } of machine.choices.slice(frame.cutBarrier).reverse()) {
        if (about !== NO_EVENT && about !== call) recorder.pruned(call, about, untriedClauses);
      }
      if (isVisible) recorder.succeeded(call, 1);
    }
    if (isVisible) machine.tally?.countCall(CUT, true);
    machine.next = next;
    machine.cutTo(frame.cutBarrier, frame.deferred);
    return true;
  };
}

export function disjunction(alternatives: readonly Part[]): Instruction {
  return alternatives.reduceRight<Instruction>(
    (later, part, index) => (machine) => {
      const event = announce(machine, part, BRANCH.alternative, index + 1);
      machine.next = part.code;
      if (later !== fail) machine.pushChoice(later).about = event;
      return true;
    },
    fail,
  );
}

export interface Conditional {
  readonly condition: Part;
  readonly then: Part;
  readonly otherwise: Part | undefined;
  /** `*->` keeps the other solutions of its condition. */
  readonly keepsChoices: boolean;
  /** For a condition that binds nothing. */
  readonly test: Shortcut | undefined;
  /** Absent if the test is no step. */
  readonly testAccount: Account | undefined;
}

export function ifThenElse(conditional: Conditional): Instruction {
  const { condition, then, otherwise, keepsChoices, test, testAccount } = conditional;
  const onFalse: Instruction = otherwise
    ? announced(otherwise, BRANCH.else)
    : (machine) => {
        announce(machine, condition, BRANCH.noElse);
        return false;
      };
  const onTrue = announced(then, keepsChoices ? BRANCH.softThen : BRANCH.then);
  return (machine) => {
    const holds = test?.(machine.frame.slots, machine.bindings);
    if (holds !== undefined) {
      if (testAccount) machine.tally?.countCall(testAccount, holds);
      return holds ? onTrue(machine) : onFalse(machine);
    }
    announce(machine, condition, BRANCH.condition);
    machine.site = machine.frame.site;
    const height = machine.choices.length;
    const elseChoice = machine.pushChoice(onFalse);
    machine.next = () => {
      machine.next = onTrue;
      if (!keepsChoices) machine.cutTo(height);
      else elseChoice.retire();
      return true;
    };
    machine.enter(condition.code, machine.frame.slots);
    return true;
  };
}

/** Removes the choices from `height` up, then fails. */
export function refute(machine: Machine, height: number, deferred?: number): true {
  machine.next = fail;
  machine.cutTo(height, deferred);
  return true;
}

export function negation(name: string, site: Site, goal: Part, next: Instruction): Instruction {
  const account = accountOf(name, 1);
  return (machine) => {
    const { slots } = machine.frame;
    machine.site = site ?? machine.frame.site;
    machine.next = next;
    if (goal.isVisible) beginStep(machine, account, machine.recorder ? [goal.term(slots)] : NO_VALUES);
    const height = machine.choices.length;
    machine.pushChoice(() => true);
    machine.next = () => refute(machine, height);
    machine.enter(goal.code, slots);
    return true;
  };
}
