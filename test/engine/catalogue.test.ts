// The catalogue of built-ins and the engine must agree.
import assert from 'node:assert/strict';
import { NATIVES } from '../../server/src/engine/built-ins';
import { OUR_MODULES } from '../../server/src/engine/modules';
import { BUILT_IN_GROUPS } from '../../server/src/messages/built-ins';
import { indicatorsOf, partsOfHead } from '../../server/src/messages/built-ins/entry';
import { answersOf, run } from '../support/run';

for (const { title, entries } of BUILT_IN_GROUPS) {
  describe(`the examples of “${title}”`, () => {
    for (const entry of entries) {
      it(indicatorsOf(entry).join(' '), async () => {
        const { goal, answer, program = '', input = '', output = '', files } = entry.example;
        const names = entry.heads.map((head) => partsOfHead(head).name);
        assert.ok(
          names.some((name) => (program + goal).includes(name)),
          'the example does not use it',
        );
        for (const steps of [0, 10_000]) {
          const finished = await run(program, goal, {
            steps,
            stdin: input,
            solutions: 20,
            files: { ...files },
          });
          assert.deepEqual(finished.warnings, []);
          // What an example shows may have gone to `user_error`, as may a report of time that it does not show.
          assert.deepEqual(
            [
              answersOf(finished).join(' ; ') || 'false',
              output === '' ? finished.output : finished.transcript,
            ],
            [answer, output],
          );
        }
      });
    }
  });
}

describe('the catalogue of built-ins', () => {
  const described = BUILT_IN_GROUPS.flatMap(({ entries }) => entries.flatMap(indicatorsOf));

  it('describes each built-in once', () => {
    assert.deepEqual(
      described.filter((indicator, index) => described.indexOf(indicator) !== index),
      [],
    );
  });

  it('describes everything that the machine and our modules define', () => {
    const defined = [...NATIVES.standard.keys(), ...OUR_MODULES.flatMap(({ exports }) => exports)];
    assert.deepEqual(
      defined.filter((indicator) => !indicator.startsWith('$') && !described.includes(indicator)),
      [],
    );
  });
});
