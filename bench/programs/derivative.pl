% The fifth derivative of an expression and its size, ten times.
main(Size) :- findall(S, (between(1, 10, _), fifth(S)), [Size|_]).

fifth(Size) :- times(5, (x + 1) * sin(x) / (x * x + 2), Result), size(Result, 0, Size).

times(0, E, E) :- !.
times(N, E, Result) :- d(E, D), M is N - 1, times(M, D, Result).

d(x, 1) :- !.
d(C, 0) :- number(C), !.
d(U + V, DU + DV) :- d(U, DU), d(V, DV).
d(U - V, DU - DV) :- d(U, DU), d(V, DV).
d(U * V, DU * V + U * DV) :- d(U, DU), d(V, DV).
d(U / V, (DU - U / V * DV) / V) :- d(U, DU), d(V, DV).
d(sin(U), cos(U) * DU) :- d(U, DU).
d(cos(U), (0 - sin(U)) * DU) :- d(U, DU).

size(E, Before, After) :- atomic(E), !, After is Before + 1.
size(E, Before, After) :- E =.. [_|Parts], sizes(Parts, Before, After).

sizes([], Size, Size).
sizes([Part|Parts], Before, After) :- size(Part, Before, Between), sizes(Parts, Between, After).
