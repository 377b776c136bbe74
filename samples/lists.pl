% Recursion over lists: one clause for the empty list [], and one
% for [Head|Tail] that hands the shorter Tail on.

% The sum is added up on the way back from the recursion:
% ?- total([3, 1, 4], Sum).
% Sum = 8.

% This answer is built on the way down, in an accumulator:
% ?- backwards([a, b, c], Reversed).
% Reversed = [c, b, a].

% A relation also runs in reverse. Every way to split a list:
% ?- joined(Front, Back, [a, b, c]).
% Front = [], Back = [a, b, c] ;
% Front = [a], Back = [b, c] ;
% Front = [a, b], Back = [c] ;
% Front = [a, b, c], Back = [].

% If-then-else:
% ?- largest([3, 9, 4], Largest).
% Largest = 9.

% The cut. Delete it from distinct/2 and run this again:
% ?- distinct([a, b, a, c], Items).
% Items = [b, a, c].

% findall/3 and negation:
% ?- missing([a, b, c, d], [b, d], Items).
% Items = [a, c].

total([], 0).
total([Number|Numbers], Sum) :-
    total(Numbers, Rest),
    Sum is Number + Rest.

backwards(List, Reversed) :-
    backwards(List, [], Reversed).

% The second argument holds the items seen so far, latest first.
backwards([], Seen, Seen).
backwards([Head|Tail], Seen, Reversed) :-
    backwards(Tail, [Head|Seen], Reversed).

% joined(Front, Back, Whole): Whole is Front followed by Back.
joined([], Back, Back).
joined([Head|Front], Back, [Head|Whole]) :-
    joined(Front, Back, Whole).

% The empty list has no largest number, so this stops at one.
largest([Number], Number).
largest([Number|Numbers], Largest) :-
    largest(Numbers, Rival),
    (   Number >= Rival
    ->  Largest = Number
    ;   Largest = Rival
    ).

% distinct(+List, -Items): an item that comes again is dropped.
% The cut keeps the last clause from putting it back.
distinct([], []).
distinct([Head|Tail], Items) :-
    member(Head, Tail),
    !,
    distinct(Tail, Items).
distinct([Head|Tail], [Head|Items]) :-
    distinct(Tail, Items).

% missing(+Wanted, +Present, -Items): wanted, but not present.
missing(Wanted, Present, Items) :-
    findall(Item, (member(Item, Wanted), \+ member(Item, Present)), Items).

% A query outside a comment also runs from the command line.
?- total([3, 1, 4], Sum).
% Sum = 8.
