% Joins over 10,000 facts, looked up by their first argument and by their second.
:- dynamic(parent/2).

main(Grandchildren-Siblings) :-
    fill,
    findall(x, (between(1, 10, _), parent(X, Y), parent(Y, _)), Down),
    length(Down, Grandchildren),
    findall(x, (between(1, 10, _), parent(_, Y), parent(X, Y), parent(X, Z), Y \== Z), Across),
    length(Across, Siblings).

fill :- between(1, 10000, Child), Parent is Child * 7919 mod 10007 // 3, assertz(parent(Parent, Child)), fail.
fill.
