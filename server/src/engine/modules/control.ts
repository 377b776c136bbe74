import { defineModule } from './define-module';

export const CONTROL_MODULE = defineModule('control', {
  source: String.raw`
:- meta_predicate(once(0)).
once(Goal) :- call(Goal), !.

:- meta_predicate(ignore(0)).
ignore(Goal) :- call(Goal), !.
ignore(_).

:- meta_predicate(setup_call_cleanup(0, 0, 0)).
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).

repeat.
repeat :- repeat.

use_module(library(_)).
use_module(library(_), _).
module(_, Exports) :- forall(member(op(Priority, Type, Name), Exports), op(Priority, Type, Name)).
`,
});
