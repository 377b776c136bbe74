/* A menu-driven phone book in Turbo Prolog.
   Run the goal, and answer its questions in the panel. */

CONSTANTS
  book_file = "phones.dba"

DOMAINS
  name, number = string

DATABASE - book
  phone(name, number)

PREDICATES
  load
  menu
  act(integer)

CLAUSES
  load :- existfile(book_file), !, consult(book_file, book).
  load.

  % Choosing 0 ends the program, and so does anything that is not a number.
  menu :-
    write("1 Add   2 List   3 Save   0 Quit"), nl,
    readint(Choice), Choice <> 0, !,
    act(Choice),
    menu.
  menu.

  act(1) :-
    write("Name?"), nl, readln(Name),
    write("Number?"), nl, readln(Number), !,
    assertz(phone(Name, Number)).
  act(2) :-
    makewindow(2, 7, 7, "Entries", 5, 10, 12, 40),
    phone(Name, Number),
    writef("%-12 %\n", Name, Number),
    fail.
  act(2) :- !, removewindow.
  act(3) :- !, save(book_file, book), write("Saved in ", book_file), nl.
  act(_) :- write("Nothing was done."), nl.

GOAL
  load,
  makewindow(1, 7, 7, "Phone book", 0, 0, 25, 80),
  menu,
  removewindow.
