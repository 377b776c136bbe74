import { AccountCounter, type Account, type PredicateCounter } from './cost-counters';
import { DeferredClauses } from './cost-deferred';

/** Fewer deferred entries than this are not worth merging. */
const UNTIDY_ENTRIES = 10_000;

/** A frame, as far as it matters here. */
interface Caller {
  readonly deferred: number;
  readonly depth: number;
  readonly parent: Caller;
}

/**
 * Counts the steps of the walkthrough, and whose they are, also where it is no longer recorded.
 *
 * Clauses that can only fail get no choice then, yet they are steps if the search comes back to them before a cut
 * removes them. So they wait in `deferred`. A choice or a frame keeps the time that `deferred` showed when it was
 * made: going back to it counts what has been added since, and a cut forgets that.
 */
export class Tally {
  steps = 0;
  readonly deferred = new DeferredClauses();
  /** Times that the program can cut back to, though no frame or choice holds them. */
  readonly markedTimes: number[] = [];
  readonly predicates: PredicateCounter[] = [];
  /** By the account's number. */
  readonly accounts: (AccountCounter | undefined)[] = [];
  private tidiedSize = 0;

  counterOf(account: Account): AccountCounter {
    return (this.accounts[account.number] ??= new AccountCounter(account));
  }

  countOutcome(counter: AccountCounter, holds: boolean): void {
    this.steps++;
    counter.attempts++;
    if (holds) counter.matches++;
  }

  /** For a call that has one outcome, at once. */
  countCall(account: Account, holds: boolean): void {
    const counter = this.counterOf(account);
    counter.calls++;
    this.countOutcome(counter, holds);
  }

  goBackTo(time: number): void {
    for (let entry = this.deferred.takeAfter(time); entry; entry = this.deferred.takeAfter(time)) {
      this.steps += entry.untried;
      entry.counter.predicate.attempts += entry.untried;
      entry.counter.goBack(entry.matches);
    }
  }

  cutTo(time: number): void {
    while (this.deferred.takeAfter(time));
  }

  /** Call it between instructions, when every time that the search can return to is held by a frame or a choice. */
  tidy(frame: Caller, choices: readonly { readonly deferred: number; readonly frame: Caller }[]): void {
    const { deferred, markedTimes } = this;
    this.tidiedSize = Math.min(this.tidiedSize, deferred.size);
    const holders = frame.depth + choices.length + markedTimes.length;
    if (deferred.size <= 2 * this.tidiedSize + holders + UNTIDY_ENTRIES) return;
    const times = [...markedTimes];
    let previous = 0;
    for (const holder of [...choices, { deferred: deferred.time, frame }]) {
      // A frame that is older than the choice before was among the frames of that choice.
      for (let caller = holder.frame; caller.deferred > previous; caller = caller.parent)
        times.push(caller.deferred);
      times.push((previous = holder.deferred));
    }
    deferred.merge(Float64Array.from(times).sort());
    this.tidiedSize = deferred.size;
  }
}
