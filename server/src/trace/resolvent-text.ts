import { NO_EVENT } from './events';
import { Moment } from './moment';
import { slotsOf, splitFirst, type Goals } from './resolvent';
import type { Trace } from './trace';

/** The first `most` goals with the values that they had at an event, and whether more follow. */
export function writeGoals(
  trace: Trace,
  goals: Goals | undefined,
  event: number,
  most: number,
): { texts: string[]; hasMore: boolean } {
  const { record } = trace;
  const texts: string[] = [];
  for (; goals && texts.length < most; goals = goals.next) {
    goals = splitFirst(record, goals, event);
    // What an inner search binds is not yet the built-in's result.
    const moment = new Moment(trace, goals.call ?? event, goals.scope);
    if (goals.rule !== NO_EVENT)
      for (const [variable, value] of slotsOf(record, goals.rule)) moment.assumed.set(variable, value);
    texts.push(moment.write(goals.term, undefined, 999));
  }
  return { texts, hasMore: goals !== undefined };
}
