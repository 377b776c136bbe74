% Quicksort of 40,000 pseudo-random numbers.
main(Least) :- numbers(40000, 7, List), quick(List, [Least|_], []).

numbers(0, _, []) :- !.
numbers(N, Seed, [Next|Rest]) :- Next is (Seed * 75 + 74) mod 65537, M is N - 1, numbers(M, Next, Rest).

quick([], Tail, Tail).
quick([Pivot|Rest], Sorted, Tail) :-
    divide(Rest, Pivot, Small, Large),
    quick(Small, Sorted, [Pivot|Later]),
    quick(Large, Later, Tail).

divide([], _, [], []).
divide([X|Rest], Pivot, [X|Small], Large) :- X =< Pivot, !, divide(Rest, Pivot, Small, Large).
divide([X|Rest], Pivot, Small, [X|Large]) :- divide(Rest, Pivot, Small, Large).
