% A family tree: facts, rules, recursion and negation.
% Click "Run goal" above a query to see how it is answered.

% Is Olga a parent of Boris?
% ?- parent(olga, boris).  % true.

% Who are Olga's grandchildren, and through which child?
% ?- parent(olga, Child), parent(Child, Grandchild).

% Who is Pablo's sibling?
% ?- sibling(pablo, Who).  % Who = lucia.

% Recursion: who are Nina's ancestors?
% ?- ancestor(Who, nina).  % Who = lucia ; Who = irene ; Who = olga.

% Negation: who has no children?
% ?- childless(Who).  % Who = vera ; Who = pablo ; Who = nina.

% All the answers at once, in a list:
% ?- children(irene, Children).  % Children = [pablo, lucia].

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
% The answers below or beside a query make it a test.
?- grandparent(olga, Who).
% Who = vera ;
% Who = pablo ;
% Who = lucia.
