// SWI-Prolog, compiled to WebAssembly, as the authority on what a goal should do.
import SWIPL from 'swipl-wasm';

// Gives answers in the form of `answersOf`. Each run has a module of its own, which is dropped afterwards.
const DRIVER = String.raw`
% This build adds operators for calling JavaScript, which would change how terms are written.
:- forall(( current_op(_, Type, user:Name), \+ current_op(_, Type, system:Name) ), op(0, Type, user:[Name])).

oracle_run(Program, Text, Max, Answers, Output) :-
    gensym(oracle_program_, Module),
    with_output_to(string(Printed),
        in_temporary_module(Module, true, oracle_answers(Module, Program, Text, Max, Answers))),
    atom_string(Output, Printed).

oracle_answers(Module, Program, Text, Max, Answers) :-
    setup_call_cleanup(open_string(Program, In), oracle_load(Module, In), close(In)),
    term_string(Goal, Text, [variable_names(Names), module(Module)]),
    ( member(Name=_, Names), \+ oracle_hidden(Name=_) -> Count = Max ; Count = 1 ),
    findall(Answer,
        catch(( limit(Count, Module:Goal), oracle_solution(Module, Names, Answer) ),
              Ball, oracle_error(Module, Ball, Answer)),
        Answers).

oracle_load(Module, In) :-
    read_term(In, Term, [module(Module)]),
    (   Term == end_of_file -> true
    ;   ( Term = (:- Goal) -> ignore(oracle_directive(Module, Goal)) ; assertz(Module:Term) ),
        oracle_load(Module, In)
    ).

oracle_directive(Module, set_prolog_flag(Flag, Value)) :- !, set_prolog_flag(Module:Flag, Value).
oracle_directive(Module, Goal) :- call(Module:Goal).

oracle_hidden(Name=_) :- sub_atom(Name, 0, 1, _, '_').

oracle_solution(Module, Names, Answer) :-
    exclude(oracle_hidden, Names, Shown),
    append(Shown, Names, Preferred),
    exclude(oracle_own_name(Preferred), Shown, Bindings),
    oracle_names(Bindings, Preferred, All),
    maplist(oracle_binding(Module, All), Bindings, Texts),
    ( Texts == [] -> Answer = true ; atomic_list_concat(Texts, ', ', Answer) ).

oracle_own_name(Names, Name=Value) :- var(Value), oracle_name_of(Names, Value, Name).

oracle_name_of(Names, Variable, Name) :- member(First=Value, Names), Value == Variable, !, Name = First.

oracle_names(Term, Given, Names) :-
    term_variables(Term, Variables),
    foldl(oracle_name(Given), Variables, Names, 0'A, _).

oracle_name(Given, Variable, Name=Variable, Letter, Letter) :- oracle_name_of(Given, Variable, Name), !.
oracle_name(_, Variable, Name=Variable, Letter, Next) :- atom_codes(Name, [0'_, Letter]), Next is Letter + 1.

oracle_binding(Module, Names, Name=Value, Text) :-
    format(atom(Text), '~w = ~W',
           [Name, Value, [quoted(true), numbervars(true), variable_names(Names), module(Module)]]).

oracle_error(Module, Ball, Answer) :-
    ( Ball = error(Formal, _) -> true ; Formal = Ball ),
    oracle_names(Formal, [], Names),
    format(atom(Answer), 'error: ~W', [Formal, [quoted(true), variable_names(Names), module(Module)]]).
`;

export interface Outcome {
  readonly answers: string[];
  readonly output: string;
}

/** A float as `write/1` gives it. One that `format/2` has padded with zeros is left as it is. */
const WRITTEN_FLOAT = /(?<![\d.])\d+\.(?:0|\d*[1-9])(?:e[+-]\d+)?(?!\d)/g;

/** With one spelling for each float, since swipl-wasm writes `1.0e+04` where SWI-Prolog 9 and we write `10000.0`. */
export function floatsByValue({ answers, output }: Outcome): Outcome {
  const respelled = (text: string) => text.replace(WRITTEN_FLOAT, (float) => Number(float).toExponential());
  return { answers: answers.map(respelled), output: respelled(output) };
}

async function start() {
  const swipl = await SWIPL({ arguments: ['-q'], printErr: () => undefined });
  swipl.FS.writeFile('/oracle.pl', DRIVER);
  swipl.prolog.query("consult('/oracle.pl')").once();
  return swipl.prolog;
}

let started: ReturnType<typeof start> | undefined;

/** What SWI-Prolog answers and prints. The program's clauses are asserted, so all of them are dynamic. */
export async function swiplOutcome(program: string, goal: string, solutions = 20): Promise<Outcome> {
  const prolog = await (started ??= start());
  const result = prolog
    .query('oracle_run(Program, Goal, Max, Answers, Output)', {
      Program: program,
      Goal: goal,
      Max: solutions,
    })
    .once() as { Answers?: unknown[]; Output?: string };
  if (!result.Answers) throw new Error(`SWI-Prolog could not run ${goal}: ${JSON.stringify(result)}`);
  return { answers: result.Answers.map(String), output: String(result.Output) };
}
