// A goal that first sets up the values and the dynamic facts of one step, for a fresh copy of the program.
import { splitIndicator, type TermShape } from '../syntax/term';
import { functorText } from '../syntax/write-leaf';
import { writeTerm } from '../syntax/write-term';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import { factsAt } from './facts';

const MAX_LENGTH = 200_000;

export interface SideGoal {
  readonly text: string;
  /** The variables that it sets. */
  readonly given: readonly string[];
}

/** Undefined if a value is too large, as a cyclic one is. */
export function sideGoal(
  trace: Trace,
  at: number,
  rule: number,
  goal: string,
  valuesAt = at,
): SideGoal | undefined {
  const { record } = trace;
  const moment = new Moment(trace, valuesAt, rule);
  const options = { ...record.writeOptions(MAX_LENGTH), priority: 699 };
  const words = new Set(goal.match(/[\p{L}\p{N}_]+/gu));
  const { names, terms } = record.variablesOf(rule);
  const used = names.flatMap((name, slot) =>
    name !== '_' && words.has(name) ? { name, value: moment.deref(terms[slot] as number) } : [],
  );
  const free = new Map(
    used.filter(({ value }) => moment.isVariable(value)).map(({ name, value }) => [value, name]),
  );
  const view = (term: number): TermShape<number> => {
    const value = moment.deref(term);
    return moment.isVariable(value)
      ? { kind: 'variable', name: free.get(value) ?? `_G${value}` }
      : record.terms.shapeOf(value);
  };
  const write = (term: number): string => writeTerm(term, view, options);
  const parts: string[] = [];
  for (const [indicator, { clauses, isChanged }] of factsAt(record, at)) {
    if (!isChanged) continue;
    const { name, arity } = splitIndicator(indicator);
    const gaps = arity > 0 ? `(${Array<string>(arity).fill('_').join(', ')})` : '';
    parts.push(`retractall(${functorText(name, options)}${gaps})`);
    for (const { head, body } of clauses)
      parts.push(`assertz(${body === undefined ? write(head) : `(${write(head)} :- ${write(body)})`})`);
  }
  const given = used.filter(({ name, value }) => free.get(value) !== name);
  for (const { name, value } of given) parts.push(`${name} = ${write(value)}`);
  if (parts.some((part) => part.length >= MAX_LENGTH)) return undefined;
  const bare = goal.trim().replace(/^\?-/, '').replace(/\.$/, '');
  return {
    text: parts.length > 0 ? `${parts.join(', ')}, (${bare}\n)` : bare,
    given: given.map(({ name }) => name),
  };
}
