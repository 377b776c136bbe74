import assert from 'node:assert/strict';
import { cases } from '../support/cli';
import { resultOf, run } from '../support/run';

describe('the cases of test/cases/standard.json', () => {
  for (const { id, area, program, goal, stdin, solutions, output, error } of cases('standard')) {
    it(`${area}: ${id}`, async () => {
      for (const steps of [0, 20_000]) {
        assert.deepEqual(resultOf(await run(program, goal, { stdin, steps })), { solutions, output, error });
      }
    });
  }
});
