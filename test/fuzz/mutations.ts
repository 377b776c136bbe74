import fc from 'fast-check';

const FRAGMENTS = [
  ...'()[]{},|.;:!\'"`%\\_-+*/^=<>$#@?~ \t\n\r\0\x1a\ufeff\ufffd\ud800“яİ😀',
  ...String.raw`/* */ :- --> => -> ?- :: := || () [] {} 0' 0x 1e999 1. 16'f \x \u @" \+ =.. X _ 0 -1 a:b`.split(
    ' ',
  ),
  ...`domains predicates clauses goal database facts constants global include ifdef enddef nondeterm determ
    reference if then elseif else end foreach do try catch finally and or orelse not in class implement open
    interface div mod findall assert retract trap dynamic constructor __proto__ toString`
    .split(/\s+/)
    .map((word) => ` ${word} `),
  '\n% ?- ',
  '\n:- op(200, xfy, a).\n',
  '\n:- op(0, yfx, -), op(700, xf, =).\n',
  '\n:- set_prolog_flag(double_quotes, codes).\n',
  '\n:- use_module(library(clpfd)).\n',
];

/** Words stay whole, so that most mutants get past the lexer and reach the checks. */
function piecesOf(text) {
  return text.match(/[\p{L}\d_]+|\s+|[^]/gu) ?? [];
}

const EDITS = {
  remove: (pieces, { at, length }) => pieces.toSpliced(at, length),
  insert: (pieces, { at, fragment }) => pieces.toSpliced(at, 0, fragment),
  replace: (pieces, { at, fragment }) => pieces.toSpliced(at, 1, fragment),
  repeat: (pieces, { at, length }) => pieces.toSpliced(at, 0, ...pieces.slice(at, at + length)),
  cutOff: (pieces, { at }) => pieces.slice(0, at),
  shout: (pieces, { at }) => pieces.toSpliced(at, 1, pieces[at]?.toUpperCase() ?? ''),
  copy: (pieces, { at, from, length }) => pieces.toSpliced(at, 0, ...pieces.slice(from, from + length)),
  rename(pieces, { at, from }) {
    const words = pieces.flatMap((piece, index) => (/^[\p{L}\d_]/u.test(piece) ? index : []));
    return words.length === 0
      ? pieces
      : pieces.with(words[at % words.length], pieces[words[from % words.length]]);
  },
  borrow: (pieces, { at, from, length, donor }) =>
    pieces.toSpliced(at, 0, ...piecesOf(donor).slice(from, from + length * 4)),
};

/** One of the texts after a few edits. */
export function mutantOf(texts) {
  const place = fc.noBias(fc.nat(100_000));
  const edit = fc.record({
    kind: fc.constantFrom(...Object.keys(EDITS)),
    at: place,
    from: place,
    length: fc.integer({ min: 1, max: 8 }),
    fragment: fc.constantFrom(...FRAGMENTS),
    donor: fc.constantFrom(...texts),
  });
  const apply = (pieces, { kind, at, from, ...rest }) =>
    EDITS[kind](pieces, { ...rest, at: at % (pieces.length + 1), from: from % (pieces.length + 1) });
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([text, edits]) => edits.reduce(apply, piecesOf(text)).join(''));
}
