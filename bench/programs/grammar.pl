% Counts the parse trees of an ambiguous sentence.
main(Count) :-
    findall(x, phrase(sentence(_),
        [the, girl, saw, a, man, with, a, dog, in, the, park, near, a, hill, with, the, girl,
         in, a, park, near, the, dog, with, a, man, in, the, hill, near, a, park]), Trees),
    length(Trees, Count).

sentence(s(Subject, Verb, Object, Extras)) -->
    noun_phrase(Subject), verb(Verb), noun_phrase(Object), extras(Extras).

noun_phrase(np(Article, Noun, Extras)) --> article(Article), noun(Noun), extras(Extras).

extras([]) --> [].
extras([pp(Preposition, Phrase)|Extras]) --> preposition(Preposition), noun_phrase(Phrase), extras(Extras).

article(definite) --> [the].
article(indefinite) --> [a].

noun(girl) --> [girl].
noun(man) --> [man].
noun(dog) --> [dog].
noun(park) --> [park].
noun(hill) --> [hill].

verb(see) --> [saw].

preposition(with) --> [with].
preposition(in) --> [in].
preposition(near) --> [near].
