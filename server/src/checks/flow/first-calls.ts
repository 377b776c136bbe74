// The calls that rules make before they test anything, and the circles that those calls form.
import type { Clause } from '../../program/model';
import { argumentsOf, indicatorOf, isCallable, type Callable } from '../../syntax/term';
import { joinedBy, operandsOf } from '../../syntax/term-parts';
import { hasCut } from './goal-kinds';
import { openPositions } from './heads';
import type { World } from './world';

/** The search for a way back to a predicate visits no more than these. */
const MAX_VISITED = 32;

export interface FirstCall {
  readonly clause: Clause;
  readonly call: Callable;
  /** An earlier clause or alternative may answer first. */
  readonly hasBase: boolean;
}

/** The first goals of a predicate's clauses and their alternatives, up to a cut or condition that may stop them. */
export function firstCallsOf(clauses: readonly Clause[]): FirstCall[] {
  const calls: FirstCall[] = [];
  let hasBase = false;
  for (const clause of clauses) {
    for (const branch of clause.body ? joinedBy(clause.body, ';') : []) {
      if (operandsOf(branch, '->') ?? operandsOf(branch, '*->')) break;
      let call = branch;
      for (let pair = operandsOf(call, ','); pair; pair = operandsOf(call, ',')) [call] = pair;
      if (isCallable(call)) calls.push({ clause, call, hasBase });
      if (hasCut(branch)) return calls;
      hasBase = true;
    }
    if (hasCut(clause.body)) break;
    hasBase = true;
  }
  return calls;
}

/** Whatever the call, the clause matches it and hands it on without building or taking apart anything. */
export function handsOn({ clause: { head }, call }: FirstCall): boolean {
  return (
    argumentsOf(call).every(({ kind }) => kind !== 'compound') &&
    openPositions(head).size === argumentsOf(head).length
  );
}

export class Circles {
  private readonly successors = new Map<string, readonly string[]>();

  constructor(private readonly world: World) {}

  /** Calls that are handed on lead from one predicate to the other, through none that is tabled. */
  leads(from: string, to: string): boolean {
    const visited = new Set([from]);
    for (const indicator of visited) {
      for (const next of this.successorsOf(indicator)) {
        if (next === to) return true;
        if (visited.size < MAX_VISITED) visited.add(next);
      }
    }
    return false;
  }

  private successorsOf(indicator: string): readonly string[] {
    const { world } = this;
    let found = this.successors.get(indicator);
    if (!found) {
      const calls = firstCallsOf(world.definitions.get(indicator) ?? []).filter(handsOn);
      const all =
        calls.length > 0 && !world.isSpecial(indicator) ? calls.map(({ call }) => indicatorOf(call)) : [];
      found = [...new Set(all)].slice(0, MAX_VISITED);
      this.successors.set(indicator, found);
    }
    return found;
  }
}
