/**
 * Counts the steps of the walkthrough, also where it is no longer recorded.
 *
 * Clauses that can only fail get no choice then, yet they are steps if the search comes back to them before a cut
 * removes them. So they are added up in `deferred`. A choice or a frame keeps the sum that there was when it was
 * made: going back to it counts what has been added since, and a cut forgets that.
 */
export class Tally {
  steps = 0;
  deferred = 0;

  goBackTo(deferred: number): void {
    this.steps += this.deferred - deferred;
    this.deferred = deferred;
  }
}
