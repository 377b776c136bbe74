import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { actionAt, actionsAt, refactored } from './refactoring';

const MAKE = 'Make a rule';
const rook = readFileSync('samples/rook-2-attack-fact.pl', 'utf8');
const RULE =
  '  бьет(л1, п2, 4, 5) :-\n    фигура(ладья, л1, белый, 8, 5),\n    фигура(пешка, п2, черный, 4, 5).\n';
const withRule = rook.replace(/ {2}бьет\(л1, п2, 4, 5\)\.\n$/, RULE);
const titlesAt = async (marked) => (await actionsAt(marked)).map(({ title }) => title);

describe('Make a rule from this query', () => {
  it('turns the fact of the rook sample into its particular rule', async () => {
    const marked = rook.replace('% фигура(ладья', '% ‸фигура(ладья');
    assert.deepEqual(await titlesAt(marked), ['Make a rule from this query: бьет(л1, п2, 4, 5) :- …']);
    assert.notEqual(withRule, rook);
    assert.equal(await refactored(marked, MAKE), withRule);
  });

  it('works from the fact too, and keeps CRLF and a byte order mark', async () => {
    const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    assert.equal(await refactored(saved(rook.replace(/5\)\.\n$/, '5‸).\n')), MAKE), saved(withRule));
  });

  it('keeps comments, indents as the file does, and drops names that only showed a value', async () => {
    const rest = 'p(a, b).\nq(b, 1).\nr :-\n\tp(_, _).\n';
    assert.equal(
      await refactored(`${rest}f(a). % why\n?- ‸p(a, X), % first\n   q(X, N).`, MAKE),
      `${rest}f(a) :-\n\tp(a, X), % first\n\tq(X, _). % why\n?- p(a, X), % first\n   q(X, N).`,
    );
  });

  it('takes a query that runs over several comment lines', async () => {
    const result = await refactored('p(a).\nq(b).\nf(a, b).\n% ?- ‸p(a),\n%    q(b).\n', MAKE);
    assert.match(result, /^f\(a, b\) :-\n {4}p\(a\),\n {4}q\(b\)\.$/m);
  });

  it('offers the best fitting fact first, and none that the query depends on', async () => {
    assert.deepEqual(
      await titlesAt('g(a, z).\nf(a, b).\nh(c).\nbase(a).\np(X) :- base(X).\nq(b).\n?- ‸p(a), q(b).'),
      ['Make a rule from this query: f(a, b) :- …', 'Make a rule from this query: g(a, z) :- …'],
    );
  });

  it('says what is missing where no fact fits, as in a Turbo database', async () => {
    const text = 'database\nf(symbol)\npredicates\np(symbol)\nclauses\np(a).\nf(a).\ngoal\n‸p(a), p(a).';
    assert.match((await actionAt(text, MAKE)).disabled.reason, /^First write the head/);
  });
});
