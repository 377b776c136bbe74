import type { ClauseInfo } from './chunk';
import { Matching } from './matching';
import { Moment } from './moment';
import type { Trace } from './trace';

/** One goal against one clause's head, compared as the engine did it. */
export interface Attempt {
  readonly goal: string;
  readonly head: string;
  readonly name: string;
  readonly arity: number;
  readonly matching: Matching;
  /** The named variables that got a value: the goal's first, then the clause's. */
  readonly assigned: readonly number[];
}

/** `failedArgument` is 0 for a match. */
export function replayAttempt(
  trace: Trace,
  call: number,
  clause: ClauseInfo,
  failedArgument: number,
): Attempt {
  const { record, levels } = trace;
  const { scope, goal, site } = record.goalEvent(call);
  const caller = record.ruleAround(scope);
  const moment = new Moment(trace, call, scope);
  const goalText = moment.write(goal);
  const clauseVariables = record.terms.argumentsOf(clause.variables);
  clauseVariables.forEach((variable, slot) => {
    moment.name(variable, levels.inClause(clause.variableNames[slot] as string, caller));
  });
  const head = moment.write(clause.head);

  const matching = new Matching(moment);
  const goalArguments = record.terms.argumentsOf(goal);
  const headArguments = record.terms.argumentsOf(clause.head);
  const sourceNames = record.site(site)?.argumentNames ?? [];
  goalArguments.slice(0, failedArgument || undefined).forEach((argument, index) => {
    const sourceName = sourceNames.length === goalArguments.length ? sourceNames[index] : undefined;
    // A variable that was unbound at the call has a name of its own.
    const writtenAs =
      sourceName && !moment.isVariable(argument) ? levels.inRule(sourceName, caller) : undefined;
    const place = { kind: 'argument', number: index + 1 } as const;
    matching.compareTop(
      argument,
      headArguments[index] as number,
      place,
      index + 1 !== failedArgument,
      writtenAs,
    );
  });

  const isOfClause = (variable: number): number => Number(clauseVariables.includes(variable));
  return {
    goal: goalText,
    head,
    name: clause.indicator.slice(0, clause.indicator.lastIndexOf('/')),
    arity: goalArguments.length,
    matching,
    assigned: matching.assigned.toSorted((a, b) => isOfClause(a) - isOfClause(b)),
  };
}

/** A rule's body with the values that its variables had just after the match. */
export function bodyAfter(trace: Trace, match: number, maxLength: number): string | undefined {
  const { record } = trace;
  const clause = record.clauses.get(record.eventOf(match, 'match').clause);
  if (clause.body === undefined) return undefined;
  const moment = new Moment(trace, match, match);
  const { terms } = record.variablesOf(match);
  record.terms
    .argumentsOf(clause.variables)
    .forEach((variable, slot) => moment.assumed.set(variable, terms[slot] as number));
  return moment.write(clause.body, maxLength);
}
