% ?- cheap(Item).

:- ensure_loaded(prices).
:- dynamic bought/1.

cheap(Item) :- Item costs Price, Price < 5.

buy(Item) :- assertz(bought(Item)).

order(Item) :- repeat, write('Item? '), read(Item).
