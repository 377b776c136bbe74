parent(olga, irene).
parent(irene, pablo).
parent(irene, lucia).

sibling(One, Other) :-
    parent(Parent, One),
    parent(Parent, Other),
    One \== Other.

% ?- parent(olga, Child).

% ?- sibling(pablo, Who).
