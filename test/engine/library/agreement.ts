import assert from 'node:assert/strict';
import { answersOf, run } from '../../support/run';
import { floatsByValue, swiplOutcome } from '../../support/swipl';

const MAX_SOLUTIONS = 8;

/** One test for each line: the goal answers and prints what it does in SWI-Prolog, recorded or not. */
export function agreeWithSwipl(goals: string, program = ''): void {
  for (const goal of goals.trim().split(/\s*\n\s*/)) {
    it(goal, async () => {
      const expected = await swiplOutcome(program, goal, MAX_SOLUTIONS);
      for (const steps of [0, 10_000]) {
        const finished = await run(program, goal, { steps, solutions: MAX_SOLUTIONS });
        assert.deepEqual(
          floatsByValue({ answers: answersOf(finished), output: finished.output }),
          floatsByValue(expected),
        );
      }
    });
  }
}
