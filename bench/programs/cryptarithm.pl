% SEND + MORE = MONEY, choosing all the digits before testing the sum.
main(All) :- findall([S, E, N, D, M, O, R, Y], sum(S, E, N, D, M, O, R, Y), All).

sum(S, E, N, D, M, O, R, Y) :-
    M = 1,
    take([S, E, N, D, O, R, Y], [0, 2, 3, 4, 5, 6, 7, 8, 9]),
    S > 0,
    1000 * S + 100 * E + 10 * N + D + 1000 * M + 100 * O + 10 * R + E
        =:= 10000 * M + 1000 * O + 100 * N + 10 * E + Y.

take([], _).
take([Digit|Digits], Free) :- pick(Digit, Free, Others), take(Digits, Others).

pick(X, [X|Rest], Rest).
pick(X, [Y|Rest], [Y|Others]) :- pick(X, Rest, Others).
