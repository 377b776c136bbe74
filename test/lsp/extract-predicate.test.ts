import assert from 'node:assert/strict';
import { answers } from '../support/run';
import { actionAt, refactored } from './refactoring';

const EXTRACT = 'Extract predicate';
const FACTS = 'q(1, 2).\nr(2).\n';

describe('Extract predicate', () => {
  for (const [what, before, after] of [
    [
      'passes only the shared variables',
      'p(A, C) :- r(A), ⟦q(A, B), q(B, C), q(_, _)⟧.',
      'p(A, C) :- r(A), p_1(A, C).\n\np_1(A, C) :-\n    q(A, B), q(B, C), q(_, _).',
    ],
    [
      'keeps comments, layout and the clauses of the predicate together',
      'p(A) :-\n⟦  q(A, B), % one\n  % two\n  r(B),\n⟧  nl.\np(0). % last\ns.\n',
      'p(A) :-\n  p_1(A),\n  nl.\np(0). % last\n\np_1(A) :-\n  q(A, B), % one\n  % two\n  r(B).\ns.\n',
    ],
    [
      'finds a free name, and a line for the next clause',
      "p :- ⟦nl⟧. p_1. 'P_2'.",
      "p :- p_3.\n\np_3 :-\n    nl.\n p_1. 'P_2'.",
    ],
    [
      'takes brackets along',
      'p(A) :- ⟦(r(A) ; nl), nl⟧, nl.',
      'p(A) :- p_1(A), nl.\n\np_1(A) :-\n    (r(A) ; nl), nl.',
    ],
    [
      'goes into a negation',
      'p(A) :- \\+ (⟦q(A, B), r(B)⟧).',
      'p(A) :- \\+ (p_1(A)).\n\np_1(A) :-\n    q(A, B), r(B).',
    ],
    ['moves a cut that is local', 'p :- ⟦call((r(_), !))⟧.', 'p :- p_1.\n\np_1 :-\n    call((r(_), !)).'],
    [
      'moves a cut with all that it cuts',
      'p :- call((⟦r(_), !⟧, nl)).',
      'p :- call((p_1, nl)).\n\np_1 :-\n    r(_), !.',
    ],
    [
      'keeps the variables that bagof groups by',
      'p(L) :- bagof(A, (⟦q(A, B), r(B)⟧), L).',
      'p(L) :- bagof(A, (p_1(A, _)), L).\n\np_1(A, B) :-\n    q(A, B), r(B).',
    ],
    [
      'keeps the full stop apart from a symbol',
      'p(A) :- ⟦A = #⟧, nl.',
      'p(A) :- p_1(A), nl.\n\np_1(A) :-\n    A = # .',
    ],
    ['works in a => rule', 'p(A), r(A) => ⟦q(A, _)⟧.', 'p(A), r(A) => p_1(A).\n\np_1(A) :-\n    q(A, _).'],
  ]) {
    it(what, async () => assert.equal(await refactored(FACTS + before, EXTRACT), FACTS + after));
  }

  for (const [marked, reason] of [
    ['p :- ⟦r(_), !⟧, nl.', /the cut/],
    ['p :- nl, ⟦(r(_) -> ! ; nl)⟧.', /the cut/],
    ['p :- call((r(_), ⟦!, nl⟧)).', /the cut/],
    ['p :- (⟦r(_) -> nl⟧ ; nl).', /branch after/],
    ['p(L) :- setof(A, ⟦q(A, _)⟧, L).', /how setof groups/],
    ['p(L) :- bagof(A, ⟦B^q(A, B)⟧, L).', /how bagof groups/],
    ['p :- q(⟦1, 2), nl⟧.', /whole goals/],
    ['p :- r(⟦f(1)⟧).', /whole goals/],
    ['p :- nl, ⟦nl ; nl⟧.', /whole goals/],
    ['p(L) :- maplist(⟦q(1)⟧, L).', /whole goals/],
    ['⟦p :- nl⟧.', /whole goals/],
    ['p --> ⟦[a]⟧, p.', /grammar rule/],
  ] as const) {
    it(`refuses ${marked}`, async () => {
      const { edit, disabled } = await actionAt(FACTS + marked, EXTRACT);
      assert.equal(edit, undefined);
      assert.match(disabled.reason, reason);
    });
  }

  it('declares the predicate in a Turbo file, in its style and line endings', async () => {
    const file = (declared, rules) =>
      `DOMAINS\n  имя = symbol\nPREDICATES\n  nondeterm род(имя, имя)\n  nondeterm дед(имя, имя)\n${declared}CLAUSES\n  род(а, б).\n${rules}`.replaceAll(
        '\n',
        '\r\n',
      );
    assert.equal(
      await refactored(file('', '  дед(A, C) if\n    ⟦род(A, B) and\n    род(B, C)⟧ and nl.\n'), EXTRACT),
      file(
        '  nondeterm дед_1(имя, имя)\n',
        '  дед(A, C) if\n    дед_1(A, C) and nl.\n\n  дед_1(A, C) if\n    род(A, B) and\n    род(B, C).\n',
      ),
    );
  });

  for (const [body, declaration] of [
    ['⟦H = N / 2⟧, write(H)', 'p_1(real, integer)'],
    ['⟦H = N + 1⟧, write(H)', 'p_1(integer, integer)'],
    ['⟦L = [N]⟧, write(L)', 'p_1(integer_list, integer)'],
    ['⟦readln(S), write(N)⟧, write(S)', 'p_1(string, integer)'],
    ['⟦findall(X, q(X), L)⟧, write(L, N)', 'p_1(integer_list)'],
    ['⟦q(X)⟧, write(X, N)', 'nondeterm p_1(integer)'],
    ['⟦nl⟧, write(N)', 'p_1'],
  ]) {
    it(`declares ${declaration} for ${body}`, async () => {
      const text = `predicates\n  nondeterm q(integer)\n  nondeterm p(integer)\nclauses\nq(1).\np(N) :- ${body}.`;
      const result = await refactored(text, EXTRACT);
      assert.ok(result.includes(`\n  ${declaration}\nclauses`), result);
      assert.deepEqual(await answers(result, 'p(3)', { stdin: 'a\n' }), ['true']);
    });
  }
});
