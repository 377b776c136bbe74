import { shownVariable } from '../syntax/vip7/names';
import { QUERY_EVENT } from './events';
import type { RunRecord } from './record';

/** Counts are kept for one match in so many, which bounds both walks and memory. */
const CHECKPOINT_INTERVAL = 128;

/**
 * Tells apart variables of one name. Among the query and the matches that the search has not gone back on, the
 * first is `N`, the next `N₂`, and so on.
 */
export class Levels {
  private readonly checkpoints = new Map<number, ReadonlyMap<string, number>>();
  private recent: { rule: number; counts: ReadonlyMap<string, number> } | undefined;

  constructor(private readonly record: RunRecord) {}

  /** For a variable of a clause that is tried for the goal of the event `call`. */
  inClause(name: string, call: number): string {
    const level = (this.countsAt(this.record.eventOf(call, 'call').latest).get(name) ?? 0) + 1;
    if (name === '_' || level === 1) return name;
    return name + String(level).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));
  }

  /** For a variable of the match or query `rule`. */
  inRule(name: string, rule: number): string {
    return rule === QUERY_EVENT
      ? shownVariable(name)
      : this.inClause(name, this.record.eventOf(rule, 'match').call);
  }

  private matchBefore(match: number): number {
    return this.record.eventOf(this.record.eventOf(match, 'match').call, 'call').latest;
  }

  /** How many of `rule` and the matches before it have a variable of each name. */
  private countsAt(rule: number): ReadonlyMap<string, number> {
    if (this.recent?.rule === rule) return this.recent.counts;
    const chain: number[] = [];
    let known: ReadonlyMap<string, number> | undefined;
    for (let link = rule; !(known = this.checkpoints.get(link)); link = this.matchBefore(link)) {
      chain.push(link);
      if (link === QUERY_EVENT) break;
    }
    const counts = new Map(known);
    chain.reverse().forEach((link, index) => {
      for (const name of this.record.variableNamesOf(link).map(shownVariable))
        counts.set(name, (counts.get(name) ?? 0) + 1);
      if ((index + 1) % CHECKPOINT_INTERVAL === 0) this.checkpoints.set(link, new Map(counts));
    });
    this.recent = { rule, counts };
    return counts;
  }
}
