// What Visual Prolog 7 has without a class, and the class `std`.
import { VALUE_MARK } from '../../../syntax/vip7/names';
import { atom } from '../../terms/values';
import { defineModule } from '../define-module';
import { expectText } from '../text/text-of';
import { valueIn } from './data';

export const CORE_MODULE = defineModule('vip7_core', {
  source: String.raw`
succeed.
hasDomain(_, _).
convert(_, Value, Value).

':='(Variable, Value) :-
    (   atom(Variable), atom_concat(_, '${VALUE_MARK}', Variable)
    ->  Old =.. [Variable, _], retractall(Old), New =.. [Variable, Value], assertz(New)
    ;   type_error(fact_variable, Variable)
    ).

in(Item, List) :- ( ground(Item) -> memberchk(Item, List) ; member(Item, List) ).

toTerm(Text, Term) :- ( tryToTerm(Text, Read) -> Term = Read ; domain_error(term_text, Text) ).
toTerm(Domain, Text, Term) :- ( tryToTerm(Domain, Text, Read) -> Term = Read ; domain_error(Domain, Text) ).
tryToTerm(Domain, Text, Term) :- tryToTerm(Text, Term), '$fits'(Domain, Term).

'$fits'(Domain, Term) :- memberchk(Domain, [integer, unsigned, positive, integer64]), !, integer(Term).
'$fits'(real, Term) :- !, number(Term).
'$fits'(_, _).

'std::fromTo'(From, To, Number) :- between(From, To, Number).
'std::downTo'(From, To, Number) :- between(To, From, Step), Number is From + To - Step.
'std::cIterate'(Count, Number) :- Last is Count - 1, between(0, Last, Number).
'std::repeat' :- repeat.
`,
  functions: {
    'toString/2': ({ machine, runtime }, term, text) =>
      machine.bindings.unify(text, atom(runtime.notation.write(term, {}, () => '_'))),
    'tryToTerm/2': ({ machine, runtime }, text, term) => {
      const value = valueIn(expectText(text), runtime);
      return value !== undefined && machine.bindings.unify(term, value);
    },
  },
});
