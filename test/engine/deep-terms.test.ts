// These run on Node's own stack of about 1 MB, which is what a browser gives a worker.
import assert from 'node:assert/strict';
import { limitBehind } from '../../server/src/engine/limits';
import { answers, run } from '../support/run';

const PROGRAM = `
% Term is Seed inside 20,000 copies of Outer, each in the place of the next one's Hole.
nest(Hole^Outer, Seed, Term) :- nest(20000, Hole^Outer, Seed, Term).
nest(0, _, Term, Term) :- !.
nest(N, Layer, Inner, Term) :- copy_term(Layer, Inner^Outer), M is N - 1, nest(M, Layer, Outer, Term).
:- arithmetic_function(twice/1).
twice(X, Y) :- Y is 2 * X.
`;

describe('a deep term on a small stack', () => {
  for (const [goal, answer] of [
    ['nest(_H^(_H - 1), 0, _T), X is _T', 'X = -20000'],
    ['nest(_H^(1 + abs(_H)), powm(2, 3, 5), _T), X is _T', 'X = 20003'],
    ['nest(_H^(_H + 1), foo(1), _T), X is _T', 'error: type_error(evaluable,foo/1)'],
    ['nest(_H^(_H + 1), twice(2), _T), X is _T', 'X = 20004'],
    ['nest(_H^f(_H, a), _V, _T), assertz(p(_T, _V)), p(_U, 1), p(_U, X)', 'X = 1'],
    [
      'nest(_H^f(_H, a), _V, _T), assertz(p(_T, _V)), nest(19999, _G^f(_G, a), g(_, a), _U), \\+ p(_U, _)',
      'true',
    ],
    ['nest(_H^f(_H, a), _V, _T), assertz((p(_V, _R) :- _R = _T)), p(1, _U), ground(_U)', 'true'],
    ['nest(_H^(fail -> true ; _H), X = 1, _G), call(_G)', 'X = 1'],
    ['nest(_H^(_H ; fail), X = 1, _G), call(_G)', 'X = 1'],
    ['nest(_H^(\\+ _H), true, _G), assertz((p :- _G)), p', 'true'],
    ['nest(_H^call(_H), X = 1, _G), call(_G)', 'X = 1'],
    ['nest(_H^catch(_H, other, true), throw(ball), _G), catch(_G, X, true)', 'X = ball'],
    ['nest(_H^forall(true, _H), true, _G), call(_G)', 'true'],
    ['nest(_H^findall(a, _H, _), true, _G), call(_G)', 'true'],
    ['nest(_H^(_H, ground(a)), nonvar(_V), _C), when(_C, X = woken), _V = 1', 'X = woken'],
    ['nest(_H^[p/1|_H], [q/1], _L), dynamic(_L), \\+ q(_)', 'true'],
    ['nest(_H^(_H, p/1), q/1, _L), table(_L), predicate_property(q(_), tabled)', 'true'],
    ['nest(_H^(p(0), _H), q(0), _L), meta_predicate(_L)', 'true'],
    ['nest(_H^(_H/a), a, _P), \\+ exists_file(_P)', 'true'],
    [
      'nest(_H^(_H ; b), a, _G), with_output_to(string(_S), portray_clause((p :- _G))), split_string(_S, b, "", _L), length(_L, N)',
      'N = 20001',
    ],
    [
      'nest(_H^f(_H, _), a, _T), catch(throw(_T), _U, true), _T =@= _U, term_to_atom(_T, _), msort([_T, _U], _)',
      'true',
    ],
  ]) {
    it(goal, async () => assert.deepEqual(await answers(PROGRAM, goal, { files: {} }), [answer]));
  }

  it('runs a long chain of if-then-else from a file', async () => {
    const chain = Array.from({ length: 3000 }, (_, index) => `X =:= ${index} -> Y = ${-index}`).join(' ; ');
    assert.deepEqual(await answers(`p(X, Y) :- ( ${chain} ).`, 'p(2999, Y)'), ['Y = -2999']);
  });

  for (const goal of [
    '_T = _T + 1, _ is _T',
    '_G = (\\+ _G), call(_G)',
    '_L = [p/1|_L], dynamic(_L)',
    '_C = (_C, _C), when(_C, true)',
  ]) {
    it(`ends ${goal} at the nesting limit`, async () =>
      assert.deepEqual((await run('', goal)).end, { kind: 'limit', limit: 'nesting' }));
  }

  it("knows Firefox's errors for a full stack and for a huge value", () => {
    const internal = (message) => Object.assign(new Error(message), { name: 'InternalError' });
    assert.equal(limitBehind(internal('too much recursion')), 'nesting');
    assert.equal(limitBehind(internal('allocation size overflow')), 'memory');
  });
});
