% ?- greet(ann).
greet(Name):-write(hello),   % first
write(Name),nl.

likes(Someone,tea).
