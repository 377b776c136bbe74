% A family tree: facts, rules, recursion and negation.
% Click "Run goal" above a query to see how it is answered.

% Is Olga a parent of Boris?
% ?- parent(olga, boris).

% Who are Olga's grandchildren, and through which child?
% ?- parent(olga, Child), parent(Child, Grandchild).

% Who is Pablo's sibling?
% ?- sibling(pablo, Who).

% Recursion: who are Nina's ancestors?
% ?- ancestor(Who, nina).

% Negation: who has no children?
% ?- childless(Who).

% All the answers at once, in a list:
% ?- children(irene, Children).

% parent(Parent, Child)
parent(olga, boris).
parent(olga, irene).
parent(boris, vera).
parent(irene, pablo).
parent(irene, lucia).
parent(lucia, nina).

% The shared variable Parent joins the two goals.
grandparent(Grandparent, Child) :-
    parent(Grandparent, Parent),
    parent(Parent, Child).

% Without the last goal, everyone would be their own sibling.
sibling(One, Other) :-
    parent(Parent, One),
    parent(Parent, Other),
    One \== Other.

% An ancestor is a parent, or an ancestor of a parent.
ancestor(Ancestor, Person) :-
    parent(Ancestor, Person).
ancestor(Ancestor, Person) :-
    parent(Parent, Person),
    ancestor(Ancestor, Parent).

% \+ only tests and never finds values, so the goal before it
% has to choose the person.
childless(Person) :-
    parent(_, Person),
    \+ parent(Person, _).

children(Parent, Children) :-
    findall(Child, parent(Parent, Child), Children).

% A query outside a comment also runs from the command line.
?- grandparent(olga, Who).
