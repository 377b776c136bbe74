import assert from 'node:assert/strict';
import { answers } from '../../support/run';
import { agreeWithSwipl } from './agreement';

describe('arithmetic', () => {
  describe('agrees with SWI-Prolog', () => {
    agreeWithSwipl(String.raw`
      A is 4 / 2, B is 7 / 2, C is 4 / 2.0, D is 10 ** 30 / 10 ** 10, E is 10 ** 30 / 7
      A is 2 ** 3, B is 2 ** -1, C is 2 ^ -1, D is 2.0 ** 0, E is -1 ** -3, F is 0 ** 0, G is 2 ** 0.5
      A is 1 << 40, B is 1 << 100, C is -1 >> 100, D is 1 << -1, E is 1 >> (1 << 70)
      A is round(-2.5), B is round(0.49999999999999994), C is truncate(1.0e20), D is ceiling(inf)
      A is 2 ** 53 + 1, B is A * A, C is B mod A, D is -B div 7
      A is max(1, 1.0), B is min(0, -0.0), C is max(0.0, -0.0), D is max(nan, 1), E is sign(-0.0)
      A is msb(1000), B is lsb(40), C is popcount(255), D is getbit(5, 2), E is powm(2, 100, 7), F is lcm(-4, 6)
      A is copysign(2, -0.0), B is copysign(-2.0, 1), C is atan2(0, 0), D is "a" + [b] + [1]
      9007199254740993 =:= 9007199254740992.0, compare(Order, 9007199254740993, 9007199254740992.0)
      nan =\= nan, \+ nan =:= nan, \+ nan < 1, inf =:= inf
      member(_E, [1 / 0, 0 / 0, 0.0 / 0, 0 ** -1, 1.0e308 * 10, inf + 1, 10 ** 400 + 1.0]), catch(_ is _E, error(E, _), true)
      member(_E, [log(0), log(-1), sqrt(-1), asin(2), msb(0), random(0), 1.5 mod 2]), catch(_ is _E, error(E, _), true)
      member(_E, [[], "ab", [1, 2], one + two, f(_), f(1, 2, 3), _ + one]), catch(_ is _E, error(E, _), true)
      member(_G, [succ(_, _), succ(-1, _), succ(a, _), plus(_, _, 1), plus(1.5, _, 3)]), catch(_G, error(E, _), true)
      succ(_, 0)
      plus(A, 2, 9), plus(2, B, 9), plus(1, 2, C), divmod(-7, 2, Q, R)
      between(9007199254740990, 9007199254740993, N)
    `);
  });

  it('is exact where swipl-wasm is not, as native SWI-Prolog is', async () => {
    assert.deepEqual(await answers('', 'A is \\(2 ** 64), B is lcm(5, -(2 ** 64)), C is copysign(0, -1)'), [
      'A = -18446744073709551617, B = 92233720368547758080, C = 0',
    ]);
  });

  it('has the further functions that some versions of SWI-Prolog have', async () => {
    const goal =
      'A is trunc(-2.5), B is succ(1), C is plus(1, 2), D is log2(8), E is log(2, 4), F is max_integer';
    assert.deepEqual(await answers('', goal), [
      'A = -2, B = 2, C = 3, D = 3.0, E = 2.0, F = 9223372036854775807',
    ]);
    assert.deepEqual(await answers('', 'abs(cot(acot(2)) - 2) < 1.0e-9, cputime > 0, realtime > 10 ** 9'), [
      'true',
    ]);
  });

  it("calls the program's own functions, nested and in comparisons", async () => {
    const program = 'half(N, H) :- H is N / 2.\n:- arithmetic_function(half/1).';
    assert.deepEqual(await answers(program, 'X is half(half(6 + 2)), half(X) < X'), ['X = 2']);
    assert.deepEqual(await answers(program, '_ is half(2) + ten'), ['error: type_error(evaluable,ten/0)']);
  });

  it('repeats every kind of random number after the same seed', async () => {
    const program =
      'draw(Seed, [A, B, C]) :- set_random(seed(Seed)), A is random(10 ** 30), B is random_float, random(C).';
    assert.deepEqual(await answers(program, 'draw(1, _A), draw(1, _A), draw(2, _B), _A \\== _B'), ['true']);
  });

  it('draws every number of a range, and shuffles without bias', async () => {
    const tally = (draw: string): string =>
      `set_random(seed(1)), findall(_X, (between(1, 6000, _), ${draw}), _Xs), msort(_Xs, _S), clumped(_S, _Cs),
       length(_Cs, Kinds), forall(member(_-_N, _Cs), abs(_N - 1000) < 90)`;
    assert.deepEqual(await answers('', tally('random_between(1, 6, _X)')), ['Kinds = 6']);
    assert.deepEqual(await answers('', tally('random_permutation([a, b, c], _X)')), ['Kinds = 6']);
  });
});
