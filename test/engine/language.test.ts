import assert from 'node:assert/strict';
import fc from 'fast-check';
import { answers, run } from '../support/run';

const PROGRAM = `
:- table path/2, even/1, odd/1, fib/2, risky/1.
:- table shortest(_, _, min).
edge(a, b). edge(b, c). edge(c, a). edge(c, d).
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
even(0).
even(N) :- odd(M), M < 5, N is M + 1.
odd(N) :- even(M), M < 5, N is M + 1.
fib(0, 0).
fib(1, 1).
fib(N, F) :- N > 1, A is N - 1, B is N - 2, fib(A, X), fib(B, Y), F is X + Y.
shortest(X, Y, 1) :- edge(X, Y).
shortest(X, Y, N) :- shortest(X, Z, M), edge(Z, Y), N is M + 1.
:- dynamic safe/0.
risky(1).
risky(2) :- ( safe -> true ; throw(oops) ).

sign(0, S) => S = zero.
sign(N, S), N > 0 => S = plus.
shape(X, S), X = [_|_] => S = list.
shape(_, S) => S = other.
same(X, X) => true.
same(_, _) => fail.

digits([D|T]) --> [D], { D < 10 }, !, digits(T).
digits([]) --> [].
peek(X), [X] --> [X].
twice(G) --> call(G), call(G).
x --> "x".
`;

const CASES = [
  ['dif(X, Y), X = a, member(Y, [a, b])', ['X = a, Y = b']],
  ['dif(X, Y), X = Y', []],
  ['dif(X, Y), X = Z, Z = Y', []],
  ['dif(f(A, B), f(1, 2)), A = 1, member(B, [2, 3])', ['A = 1, B = 3']],
  ['dif(f(A, A), f(1, 2)), A = 1', ['A = 1']],
  ['dif(a, a)', []],
  ['dif(X, a), X \\= a, X = b', ['X = b']],
  ['( dif(X, a) ; true ), X = a', ['X = a']],
  ['freeze(X, Y = woken), X = Z, var(Y), Z = 1', ['X = 1, Y = woken, Z = 1']],
  ['freeze(X, fail), \\+ X = 1, Y = none', ['Y = none']],
  ['freeze(X, X > 1), member(X, [1, 2]), !', ['X = 2']],
  ['freeze(X, member(Y, [a, b])), X = 1', ['X = 1, Y = a', 'X = 1, Y = b']],
  ['freeze(X, throw(a)), catch(X = 1, B, true)', ['B = a']],
  [
    'when((nonvar(A) ; nonvar(B)), assertz(w(1))), A = 1, B = 2, findall(x, w(_), L)',
    ['A = 1, B = 2, L = [x]'],
  ],
  ['when(foo, true)', ['error: domain_error(when_condition,foo)']],
  ['setof(_Y, path(a, _Y), L)', ['L = [a,b,c,d]']],
  ['findall(x, path(_, _), _L), length(_L, N)', ['N = 12']],
  ['setof(_N, even(_N), E), setof(_N, odd(_N), O)', ['E = [0,2,4], O = [1,3,5]']],
  ['fib(100, F)', ['F = 354224848179261915075']],
  ['shortest(a, d, N)', ['N = 3']],
  ['catch(risky(_), oops, true), assertz(safe), setof(_X, risky(_X), L)', ['L = [1,2]']],
  ['sign(0, A), sign(3, B)', ['A = zero, B = plus']],
  ['shape(X, A), shape([1], B)', ['A = other, B = list']],
  ['sign(-1, a)', ['error: existence_error(matching_rule,sign(-1,a))']],
  ['same(a, a), \\+ same(_, a), same(X, X), X = 1', ['X = 1']],
  ['phrase(digits(D), [1, 2, 30], R)', ['D = [1,2], R = [30]']],
  ['phrase((peek(X), [_], \\+ [b]), [a])', ['X = a']],
  ['phrase(twice(x), L)', ['L = [120,120]']],
  ['phrase(("a" ; [b]), L)', ['L = [97]', 'L = [b]']],
  ['phrase(x, [121])', []],
  ['phrase(x, foo)', ['error: type_error(list,foo)']],
];

describe('delayed goals, tables, => rules and grammars', () => {
  for (const [goal, expected] of CASES) {
    it(goal, async () => {
      for (const steps of [0, 100_000]) assert.deepEqual(await answers(PROGRAM, goal, { steps }), expected);
    });
  }

  it('reads the literals of a grammar by the flag double_quotes', async () => {
    const program =
      'c --> "a".\n:- set_prolog_flag(double_quotes, chars).\np --> "ab", { atom_chars(x, "x") }.';
    assert.deepEqual(await answers(program, 'phrase(c, C), phrase(p, P), phrase(p, "ab")'), [
      'C = [97], P = [a,b]',
    ]);
  });

  it('lets a meta-interpreter follow library predicates', async () => {
    const program =
      'solve(true) :- !.\nsolve((A, B)) :- !, solve(A), solve(B).\nsolve(G) :- clause(G, B), solve(B).';
    assert.deepEqual(await answers(program, 'solve((append([1], [2], _L), member(X, _L)))'), [
      'X = 1',
      'X = 2',
    ]);
  });

  it('counts inferences', async () => {
    const goal =
      'statistics(inferences, _A), numlist(1, 50, _L), maplist(integer, _L), statistics(inferences, _B), _B > _A + 50';
    assert.deepEqual(await answers('', goal), ['true']);
  });

  it('wakes goals in the order in which they were delayed', async () => {
    assert.equal((await run('', 'freeze(X, write(a)), freeze(X, write(b)), X = 1, write(c)')).output, 'abc');
  });

  it('finds what is reachable in any graph, however the recursion is written', () => {
    const node = fc.integer({ min: 0, max: 5 });
    const rule = fc.constantFrom(
      'p(X, Z), e(Z, Y)',
      'e(X, Z), p(Z, Y)',
      'p(X, Z), p(Z, Y)',
      'e(X, Z), q(Z, Y)',
    );
    return fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(node, node), { maxLength: 12 }), rule, async (edges, body) => {
        const reached = new Set(edges.map(String));
        for (let round = 0; round < 6; round++) {
          for (const [from, to] of edges)
            for (let end = 0; end < 6; end++) if (reached.has(`${to},${end}`)) reached.add(`${from},${end}`);
        }
        const facts = edges.map(([from, to]) => `e(${from}, ${to}).`).join(' ');
        const program = `:- table p/2, q/2. :- dynamic e/2. ${facts} p(X, Y) :- ${body}. p(X, Y) :- e(X, Y). q(X, Y) :- p(X, Y).`;
        const found = await answers(program, 'between(0, 5, X), p(X, Y)');
        assert.deepEqual(found.map((line) => line.match(/\d/g).join()).sort(), [...reached].sort());
      }),
      { seed: 31, numRuns: 150 },
    );
  });
});
