import assert from 'node:assert/strict';
import { answers } from '../../support/run';
import { agreeWithSwipl } from './agreement';

describe('terms, flags and operators', () => {
  describe('agree with SWI-Prolog', () => {
    agreeWithSwipl(String.raw`
      functor([a], Name, Arity), [a] =.. Parts, List =.. ['[|]', a, []], functor(Cell, '[|]', 2)
      msort([1, 2.0, 1.0, -5, "a", a, [], 'A', f(x), [a], g(a, b), a-b, 'Z'(a, b), {}], Sorted)
      member(_G, [functor(_, f, -1), functor(_, f(a), 1), functor(_, 1, 1), functor(_, _, 1)]), catch(_G, error(E, _), true)
      member(_G, [_ =.. [1, a], _ =.. [f(a)], _ =.. [], _ =.. [_, a], f(a) =.. f]), catch(_G, error(E, _), true)
      member(_G, [arg(-1, f(a), _), arg(a, f(a), _), arg(1, a, _), compound_name_arity(a, _, _)]), catch(_G, error(E, _), true)
      member(_G, [compare(a, 1, 2), compare(1, 1, 2), length(_, -1), length([a|b], _)]), catch(_G, error(E, _), true)
      member(_G, [sort(a, _), sort([a|_], _), keysort([a], _), sort(0, up, [], _)]), catch(_G, error(E, _), true)
      member(_G, [sort(1, @<, [a], _), sort(2, @<, [f(a)], _), sort(-1, @<, [], _)]), catch(_G, error(E, _), true)
      sort([1, 1], @<, [f(g(2)), f(g(1))], Sorted), sort(1, @>=, [1-a, 2-b, 1-c], Stable)
      length(L, L)
      length([a|Tail], N)
      _L = [a, b|_L], \+ is_list(_L), \+ is_list([c, d, e|_L]), catch(length(_L, _), error(type_error(T, _), _), true)
      _L = [a|_L], catch(msort(_L, _), error(type_error(T, _), _), true)
      _X = f(_X), _Y = f(f(_Y)), _X =@= _Y, _X == _Y
      f(X, Y, X) =@= f(Y, X, Y), f(X, Y) \=@= f(X, X), f(X, X) \=@= f(X, Y), 1 \=@= 1.0
      f(_X, _Y, _X) = f(g(_X), g(_Y), _Y), cyclic_term(_X)
      f(X, X, a) = f(C, b, C)
      \+ \+ (dif(X, a), X \= a), \+ (dif(X, a), X \= b)
      term_variables(f(X, Y), Variables, Tail), term_hash(f(_), Hash)
      set_prolog_flag(course_name, logic), current_prolog_flag(course_name, Name), \+ current_prolog_flag(absent, _)
      member(_F-_V, [bounded-true, unknown-maybe, 1-a]), catch(set_prolog_flag(_F, _V), error(E, _), true)
      current_op(Priority, Type, -)
      member(_G, [op(1201, xfx, a), op(200, up, a), current_op(a, _, _), style_check(-none)]), catch(_G, error(E, _), true)
    `);
  });

  it('accepts the flags that course files set', async () => {
    const goal = `forall(member(_F-_V, [answer_write_options-[max_depth(0)], encoding-utf8, verbose-silent,
      stack_limit-2000000000]), (set_prolog_flag(_F, _V), current_prolog_flag(_F, _V)))`;
    assert.deepEqual(await answers('', goal), ['true']);
  });

  it('lets the flags occurs_check and unknown change a run', async () => {
    assert.deepEqual(await answers(':- set_prolog_flag(occurs_check, true).', '\\+ X = f(X)'), ['true']);
    assert.deepEqual(await answers(':- set_prolog_flag(unknown, fail).', '\\+ missing'), ['true']);
  });

  it("takes JavaScript's own property names as any other key", async () => {
    const goal = `forall(member(_K, ['__proto__', constructor]), (
      \\+ current_prolog_flag(_K, _), set_prolog_flag(_K, 1), current_prolog_flag(_K, 1),
      \\+ nb_current(_K, _), nb_setval(_K, 1), nb_getval(_K, 1), flag(_K, 0, 1),
      \\+ current_op(_, _, _K), op(200, xfx, _K), current_op(200, xfx, _K)))`;
    assert.deepEqual(await answers('', goal), ['true']);
  });

  it('hashes equal terms alike, and tells near ones apart', async () => {
    const goal = `maplist(term_hash, [1, 1.0, '1', "1", f(a, b), f(b, a), 1], _Hashes), sort(_Hashes, _S), length(_S, N)`;
    assert.deepEqual(await answers('', goal), ['N = 6']);
  });
});
