% All placements of eight queens: generate each permutation, then test it.
main(Count-First) :-
    findall(Rows, queens([1, 2, 3, 4, 5, 6, 7, 8], Rows), All),
    length(All, Count),
    All = [First|_].

queens(Numbers, Rows) :- arrange(Numbers, Rows), peaceful(Rows).

arrange([], []).
arrange(Numbers, [Row|Rows]) :- pick(Row, Numbers, Others), arrange(Others, Rows).

pick(X, [X|Rest], Rest).
pick(X, [Y|Rest], [Y|Others]) :- pick(X, Rest, Others).

peaceful([]).
peaceful([Row|Rows]) :- \+ attacks(Row, 1, Rows), peaceful(Rows).

attacks(Row, Distance, [Other|_]) :- Distance =:= abs(Row - Other).
attacks(Row, Distance, [_|Rows]) :- Further is Distance + 1, attacks(Row, Further, Rows).
