// The control constructs of a body.
import type { Term } from '../syntax/term';
import { joinedBy, operandOf, operandsOf } from '../syntax/term-parts';
import { CONNECTIVES } from './query-class';

/** The goals of a body, whatever branch they are in. */
export function goalsIn(body: Term): Term[] {
  return joinedBy(body, ...CONNECTIVES);
}

export function isCut(goal: Term): boolean {
  return goal.kind === 'atom' && goal.name === '!';
}

export function hasCut(body: Term | null): boolean {
  return body !== null && goalsIn(body).some(isCut);
}

export function isIfThen(goal: Term): boolean {
  return (operandsOf(goal, '->') ?? operandsOf(goal, '*->')) !== undefined;
}

/** The goal under `\+` or `not`. */
export function negatedBy(goal: Term): Term | undefined {
  return operandOf(goal, '\\+') ?? operandOf(goal, 'not');
}
