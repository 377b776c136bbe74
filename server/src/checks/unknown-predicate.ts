import type { Call } from '../program/calls';
import { missingLibraryOf } from '../program/libraries';
import type { Dialect } from '../protocol/basics';
import { splitIndicator } from '../syntax/term';
import { nameSpanOf } from '../syntax/term-parts';
import { MAX_SEARCHES, nearestIndicator } from './nearest-name';
import type { Problem } from './problem';
import { isStandardName } from './types/built-in-signatures';
import type { UnknownCalls } from './unknown-calls';

type Advice = Pick<Problem, 'message' | 'arguments'>;

export function unknownPredicates({ calls, known }: UnknownCalls, dialect: Dialect): Problem[] {
  const unknown = calls.filter(({ indicator }) => missingLibraryOf(indicator) === undefined);
  const advices = new Map<string, Advice>();
  return unknown.map((call) => {
    const advice =
      advices.get(call.indicator) ?? adviceFor(call, advices.size < MAX_SEARCHES ? known : [], dialect);
    advices.set(call.indicator, advice);
    return { code: 'unknown-predicate', severity: 'warning', span: nameSpanOf(call.term), ...advice };
  });
}

function adviceFor(
  { term: { name }, arity, indicator: predicate }: Call,
  known: readonly string[],
  dialect: Dialect,
): Advice {
  if (dialect === 'turbo' && isStandardName(name))
    return { message: 'missing-standard-predicate', arguments: { predicate } };
  const others = new Set(known.filter((indicator) => splitIndicator(indicator).name === name));
  if (others.size > 0)
    return { message: 'other-arity', arguments: { predicate, others: [...others].join(', ') } };

  const suggestion = nearestIndicator(name, arity, known);
  return suggestion === undefined
    ? { message: 'unknown-predicate', arguments: { predicate } }
    : { message: 'misspelt-predicate', arguments: { predicate, suggestion } };
}
