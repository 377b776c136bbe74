// Finds in a record what keeps a search from ending. A record is finite, so this is evidence and no proof.
import { dependsOnState, gapsIn, type Gap, type Round } from './endless-rounds';
import { fingerprint, isOrdered, isPartOf, trendOf, type Seen, type Trend } from './endless-terms';
import { QUERY_EVENT } from './events';
import type { Trace } from './trace';

const MIN_REPEATS = 3;
/** Fewer levels say nothing about where an argument is going. */
const MIN_GROWING_LEVELS = 50;
/** So many levels count even if they take up little of the record. */
const MANY_LEVELS = 1000;
const MAX_SUSPECTS = 8;
/** Bounds on the search for a repeated call, at each end of the recursion. */
const MAX_PERIOD = 2000;
const MAX_COMPARED_NODES = 300_000;
/** Where in the recursion its arguments are compared. */
const SAMPLES = [0.55, 0.7, 0.85, 1];

interface Levels {
  /** The matches of one clause that wait for one another, outermost first. */
  readonly uses: readonly number[];
  /** The matches from the first of those up to the second. The last of them calls again. */
  readonly cycle: readonly number[];
}

export type Recursion = Levels &
  (
    | {
        readonly kind: 'repeats';
        /** Two matches with the same goal, and those of the same clause between them. */
        readonly period: readonly number[];
        readonly dependsOnState: boolean;
        /** Each level adds to the value of a variable of the first goal. */
        readonly buildsAnswers: boolean;
      }
    | {
        readonly kind: 'grows';
        readonly argument: number;
        readonly trend: Extract<Trend, 'grows' | 'rises' | 'falls'>;
        /** What a clause that is tried first has as that argument. */
        readonly missed?: number;
      }
    /** `nearsEnd`: an argument shrinks, or a number nears what it is compared with. */
    | { readonly kind: 'deep'; readonly nearsEnd: boolean }
  );

export interface Survey {
  readonly recursion?: Recursion;
  /** The built-in's latest success, if one is still giving answers late in the record. */
  readonly generator?: number;
  /** The first match of the clause that matched most often. */
  readonly busiest?: { readonly match: number; readonly count: number };
  /** The last goal that was taken up. */
  readonly lastGoal?: number;
  readonly depth: number;
}

/** A match, and an event at which the search was in it. */
interface Place {
  readonly match: number;
  readonly event: number;
  readonly depth: number;
}

export function survey(trace: Trace): Survey {
  const { record, outline } = trace;
  const late = record.eventCount / 2;
  const uses = new Map<number, { match: number; count: number }>();
  const deepest = new Map<number, Place>();
  let generator: { event: number; answer: number } | undefined;
  let lastGoal: number | undefined;
  let depth = 0;
  for (let index = 0; index < record.eventCount; index++) {
    const event = record.event(index);
    if (event.kind === 'call' || event.kind === 'builtIn') lastGoal = index;
    if (event.kind === 'match') {
      const use = uses.get(event.clause);
      if (use) use.count++;
      else uses.set(event.clause, { match: index, count: 1 });
      depth = Math.max(depth, outline.depthOf(index) + 1);
    }
    if (index < late) continue;
    // Not the last event: a recursion that gives answers is seldom at its deepest there.
    if (event.kind === 'match' || event.kind === 'exit') {
      const match = event.kind === 'exit' ? event.match : index;
      const { clause } = event.kind === 'exit' ? record.eventOf(match, 'match') : event;
      const place = { match, event: index, depth: outline.depthOf(index) };
      if (place.depth >= (deepest.get(clause)?.depth ?? 0)) deepest.set(clause, place);
    }
    if (event.kind === 'succeed' && event.answer > (generator?.answer ?? MIN_GROWING_LEVELS))
      generator = { event: index, answer: event.answer };
  }
  const [busiest] = [...uses.values()].sort((a, b) => b.count - a.count);
  const places = [...deepest.values()].sort((a, b) => b.depth - a.depth).slice(0, MAX_SUSPECTS);
  const recursion = mostTelling(places, (place) => recursionAt(trace, place));
  return { recursion, generator: generator?.event, busiest, lastGoal, depth };
}

/** The first recursion that seems endless, or else the first that is deep. */
function mostTelling<T>(
  candidates: readonly T[],
  judge: (candidate: T) => Recursion | undefined,
): Recursion | undefined {
  let deep: Recursion | undefined;
  for (const candidate of candidates) {
    const found = judge(candidate);
    if (found && found.kind !== 'deep') return found;
    deep ??= found;
  }
  return deep;
}

function recursionAt(trace: Trace, { match: innermost, event }: Place): Recursion | undefined {
  const { record } = trace;
  const chain: number[] = [];
  for (let match = innermost; match !== QUERY_EVENT; match = record.callerOf(match)) chain.push(match);
  chain.reverse();
  const byClause = new Map<number, number[]>();
  for (const match of chain) {
    const { clause } = record.eventOf(match, 'match');
    if (!byClause.get(clause)?.push(match)) byClause.set(clause, [match]);
  }
  // A recursion that the search soon leaves again is not what holds it.
  const lasts = (uses: readonly number[]): boolean =>
    uses.length >= MANY_LEVELS || event - (uses[0] as number) >= record.eventCount / 4;
  const suspects = [...byClause.values()].filter((uses) => uses.length >= MIN_REPEATS && lasts(uses));
  const most = suspects.reduce((longest, { length }) => Math.max(longest, length), 0);
  const cycleFrom = ([first, second]: readonly number[]): number[] =>
    chain.slice(chain.indexOf(first as number), chain.indexOf(second as number));
  // A clause that only led the way in is passed over.
  const main = suspects.filter(({ length }) => length * 10 >= most).slice(0, MAX_SUSPECTS);
  return mostTelling(main, (uses) => new Suspect(trace, uses).judge(cycleFrom));
}

/** The uses of one clause that wait for one another. */
class Suspect {
  constructor(
    private readonly trace: Trace,
    private readonly uses: readonly number[],
  ) {}

  judge(cycleFrom: (matches: readonly number[]) => number[]): Recursion | undefined {
    const { trace, uses } = this;
    const period = this.period(() => true);
    if (period) {
      const isUnsteady = dependsOnState(trace, this.round(uses.length - 2));
      const isLeft = isUnsteady && (uses.at(-1) as number) < trace.record.eventCount / 2;
      const traits = { dependsOnState: isUnsteady, buildsAnswers: this.buildsAnswers() };
      if (!isLeft) return { kind: 'repeats', uses, cycle: cycleFrom(period), period, ...traits };
    }
    if (uses.length < MIN_GROWING_LEVELS) return undefined;

    const levels = { uses, cycle: cycleFrom(uses.slice(-2)) };
    const samples = SAMPLES.map((share) => Math.floor(share * (uses.length - 2)));
    const trends = this.argumentsAt(0).map((first, index) =>
      trendOf(
        trace,
        first,
        samples.map((level) => this.argumentsAt(level)[index] as Seen),
      ),
    );
    const gaps = samples.map((level) => gapsIn(trace, this.round(level)));
    const shrinks = trends.includes('shrinks') || samples.every((level) => this.descends(level));
    if (shrinks || isClosing(gaps)) return { ...levels, kind: 'deep', nearsEnd: true };

    const moving = trends.flatMap((trend, index) =>
      trend === 'other' || trend === 'shrinks' ? [] : [{ trend, argument: index + 1 }],
    );
    const missedBy = (argument: number): number | undefined =>
      [...(gaps.at(-1)?.values() ?? [])].find((gap) => gap.argument === argument)?.right;
    const guilty = moving.find(({ argument }) => missedBy(argument) !== undefined) ?? moving[0];
    // While the other arguments keep taking new values, one of those may yet end it.
    return guilty && this.period((index) => trends[index] === 'other')
      ? { ...levels, kind: 'grows', ...guilty, missed: missedBy(guilty.argument) }
      : { ...levels, kind: 'deep', nearsEnd: false };
  }

  /** The earliest stretch between two calls that are like the last, in the arguments that count. */
  private period(counts: (index: number) => boolean): number[] | undefined {
    const { trace, uses } = this;
    const last = uses.length - 1;
    const printAt = (level: number): ReturnType<typeof fingerprint> => {
      const terms = this.argumentsAt(level).flatMap(({ term }, index) => (counts(index) ? [term] : []));
      return fingerprint(trace, terms, this.callAt(level));
    };
    const { key } = printAt(last);
    if (key === undefined) return undefined;
    const twoAlike = (from: number, direction: 1 | -1): number[] | undefined => {
      const found: number[] = [];
      let budget = MAX_COMPARED_NODES;
      for (let offset = 0; offset < Math.min(last, MAX_PERIOD) && budget > 0; offset++) {
        const print = printAt(from + direction * offset);
        budget -= print.size;
        if (print.key === key && found.push(from + direction * offset) === 2) return found;
      }
      return undefined;
    };
    const alike = twoAlike(0, 1) ?? twoAlike(last - 1, -1);
    if (!alike) return undefined;
    let start = Math.min(...alike);
    const length = Math.max(...alike) - start;
    // The circle may have been entered at another of its calls.
    const earliest = Math.max(start - length, 0);
    while (start > earliest && printAt(start - 1).key === printAt(start - 1 + length).key) start--;
    return uses.slice(start, start + length + 1);
  }

  private buildsAnswers(): boolean {
    const terms = this.argumentsAt(0).map(({ term }) => term);
    const sizes = [0, 1, 2].map((level) => fingerprint(this.trace, terms, this.callAt(level)).size);
    return isOrdered(sizes, (a, b) => a < b);
  }

  /** Whether an argument is a part of what it was a level above. That shows in a term of any size. */
  private descends(level: number): boolean {
    const next = this.argumentsAt(level + 1);
    return this.argumentsAt(level).some((whole, index) => isPartOf(this.trace, next[index] as Seen, whole));
  }

  private callAt(level: number): number {
    return this.trace.record.eventOf(this.uses[level] as number, 'match').call;
  }

  private argumentsAt(level: number): Seen[] {
    const { record } = this.trace;
    const event = this.callAt(level);
    return record.terms.argumentsOf(record.goalEvent(event).goal).map((term) => ({ term, event }));
  }

  private round(level: number): Round {
    return { start: this.callAt(level), end: this.callAt(level + 1) };
  }
}

/** Whether the two sides of some comparison come closer from each of these rounds to the next. */
function isClosing(rounds: readonly ReadonlyMap<string, Gap>[]): boolean {
  return [...(rounds[0]?.keys() ?? [])].some((place) => {
    const widths = rounds.map((gaps) => {
      const gap = gaps.get(place);
      return gap ? Math.abs(gap.left - gap.right) : NaN;
    });
    return isOrdered(widths, (earlier, later) => later < earlier);
  });
}
