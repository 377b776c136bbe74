% The five houses, searched to the end, eighty times.
main(Count-Owner) :-
    findall(Found, (between(1, 80, _), zebra(Found)), All),
    length(All, Count),
    All = [Owner|_].

% house(Colour, Nation, Pet, Drink, Sport)
zebra(Owner) :-
    Street = [house(_, norwegian, _, _, _), _, house(_, _, _, milk, _), _, _],
    in(house(red, english, _, _, _), Street),
    in(house(_, spanish, dog, _, _), Street),
    in(house(green, _, _, coffee, _), Street),
    in(house(_, ukrainian, _, tea, _), Street),
    before(house(ivory, _, _, _, _), house(green, _, _, _, _), Street),
    in(house(_, _, snails, _, golf), Street),
    in(house(yellow, _, _, _, chess), Street),
    beside(house(_, _, _, _, rugby), house(_, _, fox, _, _), Street),
    beside(house(_, _, _, _, chess), house(_, _, horse, _, _), Street),
    in(house(_, _, _, juice, tennis), Street),
    in(house(_, japanese, _, _, polo), Street),
    beside(house(_, norwegian, _, _, _), house(blue, _, _, _, _), Street),
    in(house(_, Owner, zebra, _, _), Street).

in(X, [X|_]).
in(X, [_|Rest]) :- in(X, Rest).

before(X, Y, [X, Y|_]).
before(X, Y, [_|Rest]) :- before(X, Y, Rest).

beside(X, Y, Street) :- before(X, Y, Street).
beside(X, Y, Street) :- before(Y, X, Street).
