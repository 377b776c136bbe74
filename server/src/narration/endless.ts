// Why a search does not end.
import type { WHY } from '../messages/why';
import type { Translator } from '../messages/translator';
import type { Code, RichText } from '../protocol/basics';
import type { Reason } from '../protocol/why';
import type { ClauseInfo } from '../trace/chunk';
import { survey, type Recursion, type Survey } from '../trace/endless';
import { stepAt } from '../trace/proof';
import type { Trace } from '../trace/trace';
import { whyWords } from './proof-words';
import { clauseName, goalSpan, goalText, predicateOf, shownPredicateOf } from './telling';
import { Moment } from '../trace/moment';
import { code, joined, type Voice } from './voice';

const SHOWN_CALLS = 3;
const MAX_LINKS = 4;
const GOAL_LENGTH = 70;
/** A search with fewer steps is not called large. */
const MANY_STEPS = 1000;

export function tellEndless(trace: Trace, voice: Voice): Reason[] {
  return new EndlessTeller(trace, voice).tell(survey(trace));
}

class EndlessTeller {
  private readonly say: Translator<keyof typeof WHY>;

  constructor(
    private readonly trace: Trace,
    private readonly voice: Voice,
  ) {
    this.say = whyWords(voice);
  }

  tell(found: Survey): Reason[] {
    const { record, outline } = this.trace;
    const { recursion, generator } = found;
    const reasons =
      recursion && recursion.kind !== 'deep'
        ? this.endless(recursion)
        : generator !== undefined && this.isEndless(generator)
          ? [this.generator(generator, 'endlessGenerator')]
          : this.large(found);
    if (record.isFull) reasons.push({ text: this.say.rich('judgedByRecord', { step: outline.stepCount }) });
    return reasons;
  }

  private endless(recursion: Exclude<Recursion, { kind: 'deep' }>): Reason[] {
    const { trace, say } = this;
    const { cycle, uses } = recursion;
    const closing = cycle.at(-1) as number;
    const shown = recursion.kind === 'repeats' ? recursion.period : uses.slice(0, SHOWN_CALLS);
    const clause = clauseName(this.voice, this.clauseOf(closing));
    const finding =
      recursion.kind === 'repeats'
        ? say.rich('repeats', { clause, goal: this.goalOf(shown[0] as number) })
        : say.rich('grows', {
            clause,
            predicate: this.predicateOf(uses[0] as number),
            argument: recursion.argument,
            trend: recursion.trend,
          });
    const calls = recursion.kind === 'repeats' && shown.length === 2 ? [...cycle, shown[1] as number] : shown;
    return [
      {
        text: joined(finding, this.advice(recursion)),
        span: this.clauseOf(closing).span,
        step: stepAt(trace, shown[1] as number),
      },
      {
        text: say.rich('calls', { calls: this.chain(calls), count: uses.length }),
        span: goalSpan(trace, this.callOf(shown[1] as number)),
        step: stepAt(trace, calls[0] as number),
      },
      ...cycle.slice(0, Math.min(cycle.length - 1, MAX_LINKS)).map((match, index) => ({
        text: say.rich('mutual', {
          clause: clauseName(this.voice, this.clauseOf(match)),
          caller: this.predicateOf(match),
          called: this.predicateOf(cycle[index + 1] as number),
        }),
        span: this.clauseOf(match).span,
        step: stepAt(trace, match),
      })),
    ];
  }

  private advice(recursion: Exclude<Recursion, { kind: 'deep' }>): RichText {
    const { say } = this;
    if (recursion.kind === 'grows') {
      const { missed, trend } = recursion;
      if (missed !== undefined) return say.rich('missesBase', { value: code(String(missed)) });
      return say.rich(trend === 'grows' ? 'nothingShrinks' : 'nothingStops');
    }
    if (recursion.dependsOnState) return say.rich('dependsOnState');
    if (recursion.buildsAnswers) return say.rich('buildsAnswers');
    const { cycle, period } = recursion;
    const callsAtOnce = (match: number, index: number): boolean =>
      this.callOf(cycle[index + 1] ?? (period[1] as number)) === match + 1;
    if (cycle.every(callsAtOnce)) return say.rich('leftRecursion');
    return say.rich(period.length > 2 ? 'goesRound' : 'nothingChanges');
  }

  private large({ recursion, generator, busiest, lastGoal, depth }: Survey): Reason[] {
    const { trace, say, voice } = this;
    const reasons: Reason[] = [];
    const atMatch = (match: number, text: RichText): Reason => ({
      text,
      span: this.clauseOf(match).span,
      step: stepAt(trace, match),
    });
    if (recursion?.kind === 'deep') {
      const { uses, nearsEnd } = recursion;
      const first = uses[0] as number;
      const text = say.rich(nearsEnd ? 'nearsEnd' : 'deep', {
        clause: clauseName(voice, this.clauseOf(first)),
        calls: this.chain(uses.slice(0, SHOWN_CALLS)),
        count: uses.length,
      });
      reasons.push(atMatch(first, text));
    } else if (trace.outline.stepCount >= MANY_STEPS) {
      reasons.push({ text: say.rich('large', { depth: Math.max(depth, 1) }) });
      if (busiest && busiest.count > 1) {
        const { match, count } = busiest;
        const clause = clauseName(voice, this.clauseOf(match));
        reasons.push(
          atMatch(match, say.rich('busiest', { clause, predicate: this.predicateOf(match), count })),
        );
      }
    } else if (trace.record.isFull) {
      reasons.push({ text: say.rich('tooFewSteps') });
    } else if (lastGoal !== undefined) {
      reasons.push({
        text: say.rich('lastGoal', { goal: goalText(trace, lastGoal) }),
        span: goalSpan(trace, lastGoal),
        step: trace.outline.stepCount || undefined,
      });
    }
    return generator === undefined ? reasons : [...reasons, this.generator(generator, 'generator')];
  }

  private generator(success: number, key: 'generator' | 'endlessGenerator'): Reason {
    const { trace } = this;
    const { call, answer } = trace.record.eventOf(success, 'succeed');
    return {
      text: this.say.rich(key, { goal: goalText(trace, call), count: answer }),
      span: goalSpan(trace, call),
      step: stepAt(trace, success),
    };
  }

  /** Whether a built-in that has given many answers was called so that they never run out. */
  private isEndless(success: number): boolean {
    const { trace } = this;
    const { call } = trace.record.eventOf(success, 'succeed');
    const moment = new Moment(trace, call, call);
    const { terms } = trace.record;
    const isOpenList = (list: number): boolean => {
      const seen = new Set<number>();
      let tail: number | undefined = moment.deref(list);
      while (!moment.isVariable(tail) && !seen.has(tail)) {
        seen.add(tail);
        tail = terms.argumentsOf(tail)[1];
        if (tail === undefined) return false;
        tail = moment.deref(tail);
      }
      return moment.isVariable(tail);
    };
    const [first = 0, second = 0, third = 0] = terms.argumentsOf(trace.record.goalEvent(call).goal);
    switch (predicateOf(trace, call)) {
      case 'repeat/0':
      case 'length/2':
        return true;
      case 'between/3':
        return moment.view(second).kind === 'atom';
      case 'member/2':
        return isOpenList(second);
      case 'append/3':
        return isOpenList(first) && isOpenList(third);
      default:
        return false;
    }
  }

  private chain(matches: readonly number[]): RichText {
    const goals: (Code | string)[] = matches.slice(0, MAX_LINKS + 1).map((match) => this.goalOf(match));
    return [...goals.flatMap((goal) => [goal, ' → ']), '…'];
  }

  private callOf(match: number): number {
    return this.trace.record.eventOf(match, 'match').call;
  }

  private goalOf(match: number): Code {
    const call = this.callOf(match);
    const { scope, goal } = this.trace.record.goalEvent(call);
    return code(new Moment(this.trace, call, scope).write(goal, GOAL_LENGTH));
  }

  private clauseOf(match: number): ClauseInfo {
    const { record } = this.trace;
    return record.clauses.get(record.eventOf(match, 'match').clause);
  }

  private predicateOf(match: number): Code {
    return shownPredicateOf(this.trace, this.clauseOf(match).head);
  }
}
