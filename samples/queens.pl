% N queens, by generate and test: guess a whole board, check it,
% and backtrack into the guess when the check fails.
% A board lists each row's column: in [2,4,1,3] the queen of
% row 1 stands in column 2.

% Two solutions among 24 guesses:
% ?- queens(4, Board).

% Four among 720:
% ?- queens(6, Board).  % Board = [4, 1, 5, 2, 6, 3] ; ...

% Ninety-two among 40,320. Watch how much work is thrown away:
% ?- queens(8, Board).

% The test alone. Which two queens share a diagonal?
% ?- peaceful([2, 4, 3, 1]).  % false.

queens(N, Board) :-
    columns(1, N, Columns),
    arrangement(Columns, Board),
    peaceful(Board).

% columns(+First, +Last, -Columns): the numbers First to Last.
columns(First, Last, []) :-
    First > Last.
columns(First, Last, [First|Columns]) :-
    First =< Last,
    Next is First + 1,
    columns(Next, Last, Columns).

% Generate. Each column is used once, so no two queens can share
% a row or a column.
arrangement([], []).
arrangement([Column|Columns], Board) :-
    arrangement(Columns, Smaller),
    inserted(Column, Smaller, Board).

% inserted(+Item, +List, -Longer): Item goes in at any place.
inserted(Item, List, [Item|List]).
inserted(Item, [Head|Tail], [Head|Longer]) :-
    inserted(Item, Tail, Longer).

% Test. Only the diagonals are left to check.
peaceful([]).
peaceful([Queen|Below]) :-
    off_diagonals(Below, Queen, 1),
    peaceful(Below).

% Two queens share a diagonal when they are as many columns apart
% as rows. The first of the list is Rows rows below Queen.
off_diagonals([], _, _).
off_diagonals([Other|Below], Queen, Rows) :-
    abs(Queen - Other) =\= Rows,
    Further is Rows + 1,
    off_diagonals(Below, Queen, Further).

% A query outside a comment also runs from the command line.
?- queens(4, Board).
% Board = [3, 1, 4, 2] ;
% Board = [2, 4, 1, 3].
