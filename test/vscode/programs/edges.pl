% ?- found_then_loops(X).
% ?- half(ten, Half).
% ?- greet.
% ?- markup(Text), write(Text).

found_then_loops(first).
found_then_loops(_) :- loop.

loop :- repeat, fail.

half(Whole, Half) :-
    Half is Whole / 2.

greet :- write('Name? '), read(Name), write(hello(Name)).

markup('<img src=x onerror=alert(1)><b>bold</b>').

down(0).
down(N) :- N > 0, M is N - 1, down(M).

wide(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z).
