import assert from 'node:assert/strict';
import { cli, fileWith } from '../support/cli';

describe('prolog-lens check --disable', () => {
  const file = fileWith('p(X) :- q.\nr(.\n', 'a.pl');

  it('leaves the codes out of the report and of the exit status', () => {
    const { stdout, status } = cli([
      'check',
      file,
      '--disable',
      'syntax-error,wrong-arity',
      '--disable',
      'singleton-variable',
    ]);
    assert.deepEqual([stdout.match(/\[[\w-]+\]/g), status], [['[unknown-predicate]'], 0]);
  });

  it('refuses a code that does not exist', () => {
    const { stderr, status } = cli(['check', file, '--disable', 'singleton']);
    assert.match(stderr, /singleton-variable/);
    assert.equal(status, 2);
  });
});
