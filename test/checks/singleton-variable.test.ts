import assert from 'node:assert/strict';
import { reportsOf } from './reports';

const singletonsIn = (text: string): string[] =>
  reportsOf(text, 'singleton-variable').map(({ underlined }) => underlined);

describe('singleton-variable', () => {
  it('reports each variable that a clause names once', () => {
    assert.deepEqual(singletonsIn('q(Name, X) :- p(Nmae, X).\np(X, Цвет).'), ['Name', 'Nmae', 'X', 'Цвет']);
  });

  it('sees a grammar rule as it was written', () => {
    assert.deepEqual(singletonsIn('s(X) --> \\+ t, [Y], {Y = 1}.'), ['X']);
  });

  it('leaves out underscores, queries, directives and constants', () => {
    assert.deepEqual(singletonsIn('p(_, _Unused).\n?- p(X, Y).\n:- p(Z, 1).'), []);
    assert.deepEqual(singletonsIn('constants\n  Max = 3\nclauses\n  p(max).\ngoal\n  p(X).'), []);
  });

  it('takes a capital for a variable even where a constant has that name', () => {
    assert.deepEqual(singletonsIn('constants\n  Max = 3\nclauses\n  p(Max).'), ['Max']);
  });
});
