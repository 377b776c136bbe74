// For a longer search, set FUZZ_RUNS and FUZZ_SEED and lift mocha's timeout.
import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import { LANGUAGES } from '../../server/src/protocol/basics';
import { exercise } from './exercise';
import { mutantOf } from './mutations';
import { ORIGINALS } from './originals';

const SEARCH = { seed: Number(process.env.FUZZ_SEED ?? 1972), numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const HANG_MILLISECONDS = 20_000;

const context = createContext({ exercise });
const call = new Script('exercise(input)');

/** Mocha cannot interrupt a loop that never yields, nor name the text that caused it. */
function exerciseOrInterrupt(input) {
  context.input = input;
  call.runInContext(context, { timeout: HANG_MILLISECONDS });
}

describe('mutated programs', () => {
  for (const [reader, texts] of Object.entries(ORIGINALS)) {
    it(`${reader}: are read, checked and edited with no exception and no hang`, () => {
      const input = fc.record({
        text: mutantOf(texts),
        dialect: fc.constantFrom(undefined, undefined, undefined, 'standard', 'turbo'),
        cursors: fc.array(fc.noBias(fc.nat(100_000)), { minLength: 2, maxLength: 2 }),
        language: fc.constantFrom(...LANGUAGES),
      });
      fc.assert(fc.property(input, exerciseOrInterrupt), SEARCH);
    });
  }
});
