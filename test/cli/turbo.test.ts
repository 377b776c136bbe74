import assert from 'node:assert/strict';
import { cli, fileWith } from '../support/cli';

describe('prolog-lens run, on a Turbo program', () => {
  const file = fileWith(
    'predicates\n  p(integer, symbol, symbol)\nclauses\n  p(1, a, _).\n  p(2, b, c).\n',
    'LAB.PRO',
  );

  it('prints answers as the compiler does', () => {
    const { stdout, status } = cli(['run', file, '--goal', 'p(X, Y, Z)']);
    assert.deepEqual([stdout, status], ['?- p(X, Y, Z).\nX=1, Y=a, Z=_\nX=2, Y=b, Z=c\n2 Solutions\n', 0]);
  });

  for (const [what, text, message] of [
    ['objects', 'implement main inherits dialog\nend implement main\ngoal main::run().', /console subset/],
    ['an anonymous predicate', 'implement main\nend implement main\ngoal F = { (X) = X }.', /console subset/],
    ['a syntax error', 'clauses\n  p(1).\ngoal\n  p(1 2).', /:4: /],
    ['no goal', 'clauses\n  p(1).', /no goal/],
  ] as const) {
    it(`gives one reason for not running a file with ${what}`, () => {
      const { stderr, status } = cli(['run', fileWith(text, 'main.pro')]);
      assert.match(stderr, message);
      assert.deepEqual([stderr.trim().split('\n').length, status], [1, 2]);
    });
  }

  it('says No Solution, and shows nothing of a window', () => {
    const goal = 'makewindow(1, 7, 7, "Lab", 0, 0, 25, 80), p(3, Y, _)';
    const { stdout, status } = cli(['run', file, '--goal', goal]);
    assert.deepEqual([stdout, status], [`?- ${goal}.\nNo Solution\n`, 1]);
  });
});
