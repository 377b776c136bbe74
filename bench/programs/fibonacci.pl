% Fibonacci numbers by double recursion.
main(Value) :- fibonacci(27, Value).

fibonacci(0, 0).
fibonacci(1, 1).
fibonacci(N, Value) :-
    N > 1,
    A is N - 1, fibonacci(A, X),
    B is N - 2, fibonacci(B, Y),
    Value is X + Y.
