% A sieve of primes kept in the database, then a counter that is retracted and asserted again.
:- dynamic(candidate/1).
:- dynamic(total/1).

main(Sum) :- fill(50000), sieve(2, 50000), assertz(total(0)), add_up, total(Sum).

fill(Max) :- between(2, Max, N), assertz(candidate(N)), fail.
fill(_).

sieve(N, Max) :- N * N > Max, !.
sieve(N, Max) :- ( candidate(N) -> strike(N, Max) ; true ), Next is N + 1, sieve(Next, Max).

strike(Prime, Max) :-
    Last is Max // Prime,
    between(Prime, Last, Factor),
    Multiple is Prime * Factor,
    retract(candidate(Multiple)),
    fail.
strike(_, _).

add_up :- retract(candidate(Prime)), retract(total(Before)), After is Before + Prime, asserta(total(After)), fail.
add_up.
