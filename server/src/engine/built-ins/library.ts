// Our Tau module: the built-ins that are written in Prolog.
import pl, { type TauModule, type TauRule, type TauTerm } from '#tau';
import { readProgram } from '../../program/read-program';
import { indicatorOf } from '../../syntax/term';
import { fromSource } from '../terms/convert';
import type { Cell, Struct } from '../terms/values';

export const LIBRARY_NAME = 'lens';

const SOURCE = String.raw`
:- meta_predicate(once(0)).
once(Goal) :- call(Goal), !.

:- meta_predicate(ignore(0)).
ignore(Goal) :- call(Goal), !.
ignore(_).

:- meta_predicate(setup_call_cleanup(0, 0, 0)).
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).

repeat.
repeat :- repeat.

% Every library is there from the start, and a file is one module.
use_module(library(_)).
use_module(library(_), _).
module(_, Exports) :- forall(member(op(Priority, Type, Name), Exports), op(Priority, Type, Name)).
`;

function createLibrary(): TauModule {
  const options = { doubleQuotes: 'string', wholeRealsAreIntegers: false };
  const rules: Record<string, TauRule[]> = {};
  const metaPredicates: Record<string, TauTerm> = {};
  for (const statement of readProgram(SOURCE, 'standard').statements) {
    const variables = new Map<string, Cell>();
    if (statement.kind === 'directive') {
      const modes = (fromSource(statement.goal, variables, options) as Struct).args[0] as Struct;
      metaPredicates[modes.indicator] = modes;
    } else {
      const head = fromSource(statement.head, variables, options) as Struct;
      const body = statement.body && fromSource(statement.body, variables, options);
      (rules[indicatorOf(statement.head)] ??= []).push(new pl.type.Rule(head, body));
    }
  }
  return new pl.type.Module(LIBRARY_NAME, rules, Object.keys(rules), { meta_predicates: metaPredicates });
}

export const LIBRARY = createLibrary();
