import { distance } from 'fastest-levenshtein';
import type { Call } from '../program/calls';
import { missingLibraryOf } from '../program/libraries';
import { nameSpanOf } from '../syntax/term-parts';
import type { Problem } from './problem';
import type { UnknownCalls } from './unknown-calls';

type Advice = Pick<Problem, 'message' | 'arguments'>;

/** Each search compares with every known name, so their number is bounded. */
const MAX_SEARCHES = 100;
const LONGEST_COMPARED_NAME = 100;

export function unknownPredicates({ calls, known }: UnknownCalls): Problem[] {
  const unknown = calls.filter(({ indicator }) => missingLibraryOf(indicator) === undefined);
  const advices = new Map<string, Advice>();
  return unknown.map((call) => {
    const advice = advices.get(call.indicator) ?? adviceFor(call, advices.size < MAX_SEARCHES ? known : []);
    advices.set(call.indicator, advice);
    return { code: 'unknown-predicate', severity: 'warning', span: nameSpanOf(call.term), ...advice };
  });
}

function adviceFor({ term: { name }, arity, indicator: predicate }: Call, known: readonly string[]): Advice {
  const nameIn = (indicator: string): string => indicator.slice(0, indicator.lastIndexOf('/'));
  const others = new Set(known.filter((indicator) => nameIn(indicator) === name));
  if (others.size > 0)
    return { message: 'other-arity', arguments: { predicate, others: [...others].join(', ') } };

  let suggestion: string | undefined;
  let best = toleratedEdits(name) + 1;
  for (const indicator of known) {
    const edits = indicator.endsWith(`/${arity}`) ? editsBetween(name, nameIn(indicator)) : Infinity;
    if (edits < best) [suggestion, best] = [indicator, edits];
  }
  return suggestion === undefined
    ? { message: 'unknown-predicate', arguments: { predicate } }
    : { message: 'misspelt-predicate', arguments: { predicate, suggestion } };
}

/** In a short name, one edit already makes a different word. */
function toleratedEdits({ length }: string): number {
  return length < 4 ? 0 : length < 8 ? 1 : 2;
}

/** Letter case does not count, and two neighbouring letters in the wrong order count as one edit. */
function editsBetween(first: string, second: string): number {
  if (Math.abs(first.length - second.length) > 2 || first.length > LONGEST_COMPARED_NAME) return Infinity;
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  const isSwap = at >= 0 && a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b;
  return isSwap ? 1 : distance(a, b);
}
