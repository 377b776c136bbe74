double(X, Y) :- Y is X + 2.
unused(1).

% ?- double(2, Y).
% Y = 4.

:- begin_tests(doubling).
test(three, Y == 6) :- double(3, Y).
:- end_tests(doubling).
