endless :- repeat, fail.

% ?- endless.  % false.

% ?- true.  % true.
