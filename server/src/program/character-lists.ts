import { list } from '../syntax/build-term';
import { LIST_CELL, type Term } from '../syntax/term';
import { operandsOf } from '../syntax/term-parts';
import { mapTerm } from './map-term';

/** For the flag `double_quotes` at `chars`: the rule with its string literals as lists of characters. */
export function withCharacterLists(rule: Term): Term {
  return mapTerm(
    rule,
    false,
    (parent, isInList) => isInList || operandsOf(parent, LIST_CELL) !== undefined,
    (term, isInList) => {
      if (term.kind !== 'string' || isInList) return term;
      const { text, span } = term;
      return list(
        Array.from(text, (name) => ({ kind: 'atom', name, span })),
        span,
      );
    },
  );
}
