/** The dialect's string predicates, on atoms. */
export const TEXT_PREDICATES = String.raw`
str_int(Text, Integer) :-
    str_real(Text, Integer),
    integer(Integer).

str_real(Text, Real) :-
    (   var(Text)
    ->  format(atom(Text), "~w", [Real])
    ;   normalize_space(atom(Trimmed), Text),
        (   sub_atom(Trimmed, 0, 1, _, '.')
        ->  atom_concat('0', Trimmed, Digits)
        ;   Digits = Trimmed
        ),
        atom_number(Digits, Number),
        evaluate(Number, Real)
    ).

str_char(Char, Char) :-
    atom_length(Char, 1).

str_len(Text, Length) :-
    (   var(Text)
    ->  format(atom(Text), "~*c", [Length, 32])
    ;   atom_length(Text, Length)
    ).

frontchar(Text, Char, Rest) :-
    (   var(Text)
    ->  atom_concat(Char, Rest, Text)
    ;   frontstr(1, Text, Char, Rest)
    ).

frontstr(Length, Text, Front, Rest) :-
    Length >= 0,
    sub_atom(Text, 0, Length, _, Front),
    atom_concat(Front, Rest, Text).

fronttoken(Text, Token, Rest) :-
    (   var(Text)
    ->  atom_concat(Token, Rest, Text)
    ;   leading(space, Text, _, Trimmed),
        frontchar(Trimmed, First, Others),
        (   char_type(First, csymf)
        ->  leading(csym, Trimmed, Token, Rest)
        ;   char_type(First, digit)
        ->  leading_number(Trimmed, Token, Rest)
        ;   Token = First,
            Rest = Others
        )
    ).

leading_number(Text, Number, Rest) :-
    leading(digit, Text, Whole, After),
    (   atom_concat('.', AfterPoint, After),
        leading(digit, AfterPoint, Fraction, Others),
        Fraction \== ''
    ->  atomic_list_concat([Whole, '.', Fraction], Number),
        Rest = Others
    ;   Number = Whole,
        Rest = After
    ).

leading(Type, Text, Front, Rest) :-
    (   sub_atom(Text, Length, 1, _, Char),
        \+ char_type(Char, Type)
    ->  true
    ;   atom_length(Text, Length)
    ),
    frontstr(Length, Text, Front, Rest).

isname(Text) :-
    normalize_space(atom(Name), Text),
    frontchar(Name, First, _),
    First \== '_',
    char_type(First, csymf),
    leading(csym, Name, _, '').

upper_lower(Upper, Lower) :-
    (   var(Upper)
    ->  upcase_atom(Lower, Upper)
    ;   var(Lower)
    ->  downcase_atom(Upper, Lower)
    ;   downcase_atom(Upper, Folded),
        downcase_atom(Lower, Folded)
    ).
`;
