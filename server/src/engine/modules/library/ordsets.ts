// Sets as sorted lists without repeats.
import { defineModule } from '../define-module';

export const ORDSETS_MODULE = defineModule('ordsets', {
  source: String.raw`
list_to_ord_set(List, Set) :- sort(List, Set).
is_ordset(Term) :- is_list(Term), sort(Term, Sorted), Sorted == Term.
ord_empty([]).
ord_seteq(Xs, Ys) :- Xs == Ys.

ord_memberchk(X, [First|Rest]) :- ( X @> First -> ord_memberchk(X, Rest) ; X == First ).

ord_union(Sets, Union) :- append(Sets, All), sort(All, Union).
ord_union(Xs, Ys, Union) :- '$combine'(Xs, Ys, keep(yes, yes, yes), Union).
ord_union(Xs, Ys, Union, New) :- ord_union(Xs, Ys, Union), ord_subtract(Ys, Xs, New).
ord_intersection(Xs, Ys, Common) :- '$combine'(Xs, Ys, keep(no, yes, no), Common).
ord_subtract(Xs, Ys, Rest) :- '$combine'(Xs, Ys, keep(yes, no, no), Rest).
ord_symdiff(Xs, Ys, Unshared) :- '$combine'(Xs, Ys, keep(yes, no, yes), Unshared).

ord_add_element(Set, X, Larger) :- ord_union(Set, [X], Larger).
ord_del_element(Set, X, Smaller) :- ord_subtract(Set, [X], Smaller).
ord_selectchk(X, Set, Smaller) :- ord_memberchk(X, Set), ord_del_element(Set, X, Smaller).

ord_subset(Part, Set) :- ord_subtract(Part, Set, []).
ord_disjoint(Xs, Ys) :- ord_intersection(Xs, Ys, []).
ord_intersect(Xs, Ys) :- \+ ord_disjoint(Xs, Ys).

% Walks both sets. keep/3 says whether to keep what is only in the first, in both, and only in the second.
'$combine'([], Ys, keep(_, _, Second), Result) :- '$remainder'(Second, Ys, Result).
'$combine'([X|Xs], Ys, Keep, Result) :- '$against'(Ys, X, Xs, Keep, Result).

'$against'([], X, Xs, keep(First, _, _), Result) :- '$remainder'(First, [X|Xs], Result).
'$against'([Y|Ys], X, Xs, Keep, Result) :- compare(Order, X, Y), '$advance'(Order, X, Xs, Y, Ys, Keep, Result).

'$advance'(<, X, Xs, Y, Ys, Keep, Result) :-
    Keep = keep(First, _, _), '$emit'(First, X, Result, Later), '$combine'(Xs, [Y|Ys], Keep, Later).
'$advance'(=, X, Xs, _, Ys, Keep, Result) :-
    Keep = keep(_, Both, _), '$emit'(Both, X, Result, Later), '$combine'(Xs, Ys, Keep, Later).
'$advance'(>, X, Xs, Y, Ys, Keep, Result) :-
    Keep = keep(_, _, Second), '$emit'(Second, Y, Result, Later), '$against'(Ys, X, Xs, Keep, Later).

'$emit'(yes, X, [X|Later], Later).
'$emit'(no, _, Later, Later).

'$remainder'(yes, Rest, Rest).
'$remainder'(no, _, []).
`,
});
