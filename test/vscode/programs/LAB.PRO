/* Marks of a group /* second year */ */
constants
  pass = 3
domains
  name = symbol
  marks = integer*
database
  student(name, marks)
predicates
  length(marks, integer)
  sum(marks, integer)
  Report
clauses
  student("Ann", [5, 4, 3]).
  student(bob, [2, 3]).

  length([], 0).
  length([_|T], N) if length(T, M) and N = M + 1.

  sum([], 0).
  sum([H|T], S) :- sum(T, R), S=H+R. % from the tail

  Report :-
    student (Name, Marks), Name <> nobody,
    sum(Marks, S), length(Marks, N),
    Mean = S / N, pass <= Mean,
    write(Name, " passes with ", Mean), nl,
    fail.
  Report.
goal
  makewindow(1, 7, 7, "Marks", 0, 0, 25, 80),
  Report.
