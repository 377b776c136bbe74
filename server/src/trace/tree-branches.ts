// The record does not say which disjunction or if-then-else a branch belongs to. This works it out.
import type { Span } from '../protocol/basics';
import { Column } from './column';
import { BRANCH, NO_EVENT, type EventOf } from './events';
import { Moment } from './moment';
import type { RunRecord } from './record';
import type { Trace } from './trace';

type Branch = EventOf<'branch'>;

/** An open alternative that a later one may follow, at its place among the open branches. */
interface Candidate extends Pick<Branch, 'site' | 'goal'> {
  readonly place: number;
}

/** How many branches are searched beyond the first that fits. */
const REACH = 50;
const MAX_PARTS = 300;

/** The alternatives and conditions that another branch may still follow, oldest first. */
export class OpenBranches {
  private readonly events = new Column();
  /** Alternatives that a cut has removed. */
  private readonly pruned = new Set<number>();
  /** For the condition of a `*->` that has held: the site of its then-branch. */
  private readonly settled = new Map<number, number>();

  private readonly record: RunRecord;

  constructor(private readonly trace: Trace) {
    this.record = trace.record;
  }

  prune(event: number): void {
    this.pruned.add(event);
  }

  /** The search has come back to the goal of an event, so the branches after it are over. */
  leaveAfter(event: number): void {
    while (this.events.length > 0 && this.events.get(this.events.length - 1) > event) this.events.length--;
  }

  /** Returns the earlier branch of the same construct, if the search has gone back to that construct. */
  add(branch: Branch, event: number): number {
    switch (branch.branch) {
      case BRANCH.condition:
        this.events.push(event);
        return NO_EVENT;
      case BRANCH.alternative: {
        const earlier = branch.number > 1 ? this.close(this.alternativeBefore(branch, event)) : NO_EVENT;
        this.events.push(event);
        return earlier;
      }
      case BRANCH.then:
        this.close(this.conditionOf(branch));
        return NO_EVENT;
      case BRANCH.softThen: {
        const place = this.conditionOf(branch);
        if (place >= 0) this.settled.set(this.events.get(place), branch.site);
        return NO_EVENT;
      }
      case BRANCH.else:
      case BRANCH.noElse:
        return this.close(this.conditionOf(branch));
      default:
        return NO_EVENT;
    }
  }

  private close(place: number): number {
    if (place < 0) return NO_EVENT;
    this.events.length = place;
    return this.events.get(place);
  }

  private conditionOf({ scope, site, branch }: Branch): number {
    for (let place = this.events.length - 1; place >= 0; place--) {
      const event = this.events.get(place);
      const open = this.record.eventOf(event, 'branch');
      if (open.branch !== BRANCH.condition || open.scope !== scope) continue;
      const thenSite = this.settled.get(event);
      if (thenSite === undefined || (branch === BRANCH.softThen && thenSite === site)) return place;
    }
    return -1;
  }

  private alternativeBefore(branch: Branch, event: number): number {
    const candidates = this.candidatesFor(branch);
    const [newest] = candidates;
    if (!newest || candidates.length === 1) return newest?.place ?? -1;
    const hasOwnSite = candidates.every(({ site }) => site !== branch.site);
    const found = hasOwnSite ? this.bySource(branch, candidates) : this.byGoal(branch, event, candidates);
    return (found ?? newest).place;
  }

  /** Newest first. */
  private candidatesFor({ scope, number }: Branch): Candidate[] {
    const candidates: Candidate[] = [];
    for (let place = this.events.length - 1, reach = REACH; place >= 0 && reach > 0; place--) {
      const event = this.events.get(place);
      if (event < scope) break;
      if (candidates.length > 0) reach--;
      const open = this.record.eventOf(event, 'branch');
      if (open.scope !== scope || open.number !== number - 1 || this.pruned.has(event)) continue;
      candidates.push({ place, site: open.site, goal: open.goal });
    }
    return candidates;
  }

  /** The one that ends closest before the branch, and is not nested in another that does. */
  private bySource(branch: Branch, candidates: Candidate[]): Candidate | undefined {
    const spanOf = ({ site }: Pick<Branch, 'site'>): Span =>
      this.record.site(site)?.source.span ?? { start: 0, end: 0 };
    return candidates
      .filter((candidate) => spanOf(candidate).end <= spanOf(branch).start)
      .sort((a, b) => spanOf(b).end - spanOf(a).end || spanOf(a).start - spanOf(b).start)[0];
  }

  /** The goals inside a built-in all have its site, so these are looked for among its arguments. */
  private byGoal({ scope, goal }: Branch, event: number, candidates: Candidate[]): Candidate | undefined {
    const owner = this.record.event(scope);
    if (owner.kind !== 'builtIn') return undefined;
    const moment = new Moment(this.trace, event, scope);
    const sidesOf = (term: number): readonly number[] => {
      const shape = moment.view(term);
      return shape.kind === 'compound' && shape.name === ';' && shape.args.length === 2 ? shape.args : [];
    };
    const text = moment.write(goal);
    const before = new Set<string>();
    const parts = [owner.goal];
    for (const part of parts) {
      const [left, right] = sidesOf(part);
      if (left !== undefined && right !== undefined) {
        const followers = [right, ...sidesOf(right).slice(0, 1)];
        if (followers.some((follower) => moment.write(follower) === text)) before.add(moment.write(left));
      }
      if (parts.length < MAX_PARTS) parts.push(...this.record.terms.argumentsOf(moment.deref(part)));
    }
    return candidates.find((candidate) => before.has(moment.write(candidate.goal)));
  }
}
