% Naive reverse of a list of 400, fifty times.
main(First) :- countdown(400, List), turn(50, List, [First|_]).

countdown(0, []).
countdown(N, [N|Rest]) :- N > 0, M is N - 1, countdown(M, Rest).

turn(0, List, List).
turn(N, List, Turned) :- N > 0, backwards(List, Next), M is N - 1, turn(M, Next, Turned).

backwards([], []).
backwards([X|Rest], Reversed) :- backwards(Rest, Front), join(Front, [X], Reversed).

join([], List, List).
join([X|Rest], List, [X|Joined]) :- join(Rest, List, Joined).
