// Predicates that are appended to a converted program, for what standard Prolog has no single goal for.
import { TURBO_COMPARISONS, type Comparison } from '../syntax/comparisons';
import { TEXT_PREDICATES } from './support-text';

const COMPARISON_NAMES = new Map(
  Object.entries({ '<': 'less_than', '>': 'greater_than', '=<': 'at_most', '>=': 'at_least' }),
);

/** The predicate for a comparison whose values may be numbers or texts. */
export function comparisonName({ ofNumbers }: Comparison): string {
  return COMPARISON_NAMES.get(ofNumbers) ?? 'differs';
}

const COMPARISONS = [...new Set(TURBO_COMPARISONS.values())].map(
  (each) => `${comparisonName(each)}(A, B) :-
    (   number(A)
    ->  A ${each.ofNumbers} B
    ;   A ${each.ofTerms} B
    ).`,
);

const DEFINITIONS = String.raw`
evaluate(Expression, Value) :-
    Number is Expression,
    Whole is truncate(Number),
    (   Number =:= Whole
    ->  Value = Whole
    ;   Value = Number
    ).

${COMPARISONS.join('\n\n')}

read_line(Line) :-
    current_input(In),
    read_line_to_string(In, Text),
    Text \== end_of_file,
    atom_string(Line, Text).

readint(Integer) :-
    read_line(Line),
    str_int(Line, Integer).

readreal(Real) :-
    read_line(Line),
    str_real(Line, Real).

readchar(Char) :-
    read_line(Line),
    (   sub_atom(Line, 0, 1, _, First)
    ->  Char = First
    ;   Char = '\r'
    ).

readterm(Term) :-
    read_line(Line),
    text_term(Line, Term).

text_term(Text, Term) :-
    term_string(Read, Text),
    strings_as_atoms(Read, Term).

strings_as_atoms(Read, Term) :-
    (   string(Read)
    ->  atom_string(Term, Read)
    ;   compound(Read)
    ->  Read =.. [Name|Parts],
        maplist(strings_as_atoms, Parts, Arguments),
        Term =.. [Name|Arguments]
    ;   Term = Read
    ).

read_value(Value) :-
    read_line(Line),
    (   str_real(Line, Number)
    ->  Value = Number
    ;   catch(text_term(Line, Term), _, fail),
        ground(Term)
    ->  Value = Term
    ;   Value = Line
    ).

${TEXT_PREDICATES.trim()}

random_below(Limit, Integer) :-
    Greatest is Limit - 1,
    random_between(0, Greatest, Integer).

count_below(Limit, Number) :-
    Last is Limit - 1,
    between(0, Last, Number).

down_to(From, To, Number) :-
    between(To, From, Step),
    Number is From + To - Step.

element_of(Item, [First|Rest]) :-
    (   Item == First
    ->  true
    ;   Item = First
    ;   element_of(Item, Rest)
    ).

readdevice(Device) :-
    (   ( Device == keyboard ; Device == stdin )
    ->  set_input(user_input)
    ;   var(Device)
    ->  current_input(Device)
    ;   set_input(Device)
    ).

writedevice(Device) :-
    (   ( Device == screen ; Device == stdout )
    ->  set_output(user_output)
    ;   var(Device)
    ->  current_output(Device)
    ;   set_output(Device)
    ).

closefile(File) :-
    catch(close(File), error(existence_error(_, _), _), true).

file_str(File, Text) :-
    (   var(Text)
    ->  read_file_to_string(File, String, []),
        atom_string(Text, String)
    ;   setup_call_cleanup(open(File, write, Out), write(Out, Text), close(Out))
    ).

save_facts(File, Facts) :-
    setup_call_cleanup(open(File, write, Out), write_facts(Facts, Out), close(Out)).

write_facts([], _).
write_facts([Fact|Facts], Out) :-
    forall(Fact, format(Out, "~q~n", [Fact])),
    write_facts(Facts, Out).

expect_no_fact(Fact) :-
    (   \+ Fact
    ->  true
    ;   permission_error(create, determ_fact, Fact)
    ).

clear_facts([]).
clear_facts([Fact|Facts]) :-
    retractall(Fact),
    clear_facts(Facts).

load_facts(File) :-
    setup_call_cleanup(open(File, read, In), assert_lines(In), close(In)).

assert_lines(In) :-
    read_line_to_string(In, Line),
    (   Line == end_of_file
    ->  true
    ;   normalize_space(atom(''), Line)
    ->  assert_lines(In)
    ;   text_term(Line, Fact),
        assertz(Fact),
        assert_lines(In)
    ).
`;

/** By name. */
export const SUPPORT: ReadonlyMap<string, string> = new Map(
  DEFINITIONS.trim()
    .split('\n\n')
    .map((definition) => [definition.slice(0, definition.indexOf('(')), definition]),
);

/** The names that have arguments in a piece of our own Prolog. */
export function namesCalledIn(code: string): string[] {
  return code.match(/\b[a-z]\w*(?=\()/g) ?? [];
}

/** The definitions of those of `names` that are ours, and of all that they call. */
export function supportFor(names: Iterable<string>): string[] {
  const needed = new Set(names);
  for (const name of needed) {
    for (const called of namesCalledIn(SUPPORT.get(name) ?? '')) needed.add(called);
  }
  return [...SUPPORT].filter(([name]) => needed.has(name)).map(([, definition]) => definition);
}
