// The facts that the search is building on at an event: those of what it has proved and not gone back on.
import type { ClauseInfo } from './chunk';
import { effectsOf } from './effects';
import { BRANCH, QUERY_EVENT, type EventOf } from './events';
import { Proofs } from './proof';
import type { RunRecord } from './record';
import type { Trace } from './trace';

export class FactsInUse {
  private readonly record: RunRecord;
  private readonly proofs: Proofs;
  /** Successes and solutions. */
  private readonly grounds = new Set<number>();

  constructor(trace: Trace) {
    this.record = trace.record;
    this.proofs = Proofs.of(trace);
    // Asking for a solution that never comes indexes the whole record.
    this.proofs.solution(Infinity);
  }

  addProof(success: number): void {
    this.grounds.add(success);
  }

  /** What was proved before an event inside `scope`, there and in all of its callers. */
  addPathTo(event: number, scope: number): void {
    this.addEarlierGoals(event, scope);
    while (scope !== QUERY_EVENT) {
      const opening = this.record.event(scope);
      const goal = opening.kind === 'match' ? opening.call : scope;
      scope = this.record.goalEvent(goal).scope;
      this.addEarlierGoals(goal, scope);
    }
  }

  facts(): Set<ClauseInfo> {
    const { record, proofs, grounds } = this;
    const facts = new Set<ClauseInfo>();
    // The set grows while it is walked.
    for (const ground of grounds) {
      const event = record.event(ground);
      if (event.kind === 'match') facts.add(record.clauses.get(event.clause));
      for (const premise of proofs.premisesOf(ground)) grounds.add(premise);
      if (event.kind !== 'succeed') continue;
      for (const effect of effectsOf(record, event.call, ground).effects)
        if (effect.kind === 'retract') facts.add(record.clauses.get(effect.clause));
      if (event.answer === 1) this.addCollected(event.call, ground);
    }
    return facts;
  }

  /** The list of a `findall` rests on the proof of each element. */
  private addCollected(call: number, success: number): void {
    for (let index = call + 1; index < success; index++) {
      const event = this.record.event(index);
      if (event.kind === 'collect' && event.call === call) this.addEarlierGoals(index, call);
    }
  }

  /** A goal is taken up right after the success of the one before it, or after the branch that it starts. */
  private addEarlierGoals(from: number, scope: number): void {
    const { record, proofs, grounds } = this;
    for (let index = from - 1; index > scope; index--) {
      const event = record.event(index);
      if (event.kind === 'branch') {
        if (event.scope !== scope || event.branch === BRANCH.noElse) return;
        if (event.branch === BRANCH.else || isLaterAlternative(event)) index = this.startOf(event, index);
      } else if (event.kind === 'exit' || event.kind === 'match' || event.kind === 'succeed') {
        const { call } = proofs.proved(index);
        if (record.goalEvent(call).scope !== scope || grounds.has(index)) return;
        grounds.add(index);
        index = call;
      } else if (event.kind !== 'prune') {
        return;
      }
    }
  }

  /** The first branch of the construct that a later branch belongs to. */
  private startOf(later: EventOf<'branch'>, from: number): number {
    let index = from - 1;
    for (; index > later.scope; index--) {
      const event = this.record.event(index);
      if (event.kind !== 'branch' || event.scope !== later.scope) continue;
      const isSibling = isLaterAlternative(later)
        ? event.branch === BRANCH.alternative && event.number === later.number - 1
        : event.branch === BRANCH.condition;
      if (isSibling) return isLaterAlternative(event) ? this.startOf(event, index) : index;
      if (isLaterAlternative(event) || AFTER_CONDITION.includes(event.branch))
        index = this.startOf(event, index);
    }
    return index;
  }
}

const AFTER_CONDITION: readonly number[] = [BRANCH.then, BRANCH.softThen, BRANCH.else, BRANCH.noElse];

function isLaterAlternative({ branch, number }: EventOf<'branch'>): boolean {
  return branch === BRANCH.alternative && number > 1;
}
