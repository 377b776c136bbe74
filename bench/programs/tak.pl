% Takeuchi's function. Each base case leaves an alternative open.
main(Value) :- tak(21, 14, 7, Value).

tak(X, Y, Z, Z) :- X =< Y.
tak(X, Y, Z, Value) :-
    X > Y,
    X1 is X - 1, tak(X1, Y, Z, A),
    Y1 is Y - 1, tak(Y1, Z, X, B),
    Z1 is Z - 1, tak(Z1, X, Y, C),
    tak(A, B, C, Value).
