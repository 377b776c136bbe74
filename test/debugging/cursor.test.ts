import assert from 'node:assert/strict';
import fc from 'fast-check';
import { debugHandlers } from '../../server/src/debugging/debug-handlers';
import { NO_FILES } from '../../server/src/runs/files';
import { RunManager } from '../../server/src/runs/run-manager';
import { TopLevels } from '../../server/src/runs/top-levels';
import { program, query } from '../support/programs';
import { localWorker } from '../support/run';

async function debug(text, goal, options = {}) {
  const runs = new RunManager(
    new TopLevels(localWorker, () => undefined),
    { nameOf: String, filesOf: () => NO_FILES },
    () => undefined,
  );
  const output = [];
  let stopped;
  const handlers = debugHandlers(runs, String, (method, params) => {
    if (method.endsWith('didOutput')) output.push(params.text);
    else if (method.endsWith('Input')) ask('input', { line: 'hi.' });
    else stopped(params);
  });
  const { runId } = await handlers['prologLens/debug/start']({
    text,
    goal: { text: goal },
    language: 'en',
    ...options,
  });
  const ask = (name, params = {}) => handlers[`prologLens/debug/${name}`]({ runId, ...params });
  const move = (move) =>
    new Promise((resolve) => {
      stopped = resolve;
      ask('move', { move });
    });
  const scopes = () =>
    ask('scopes', { frameId: 1 }).map(({ reference }) =>
      ask('variables', { reference }).map(({ name, value }) => `${name}: ${value}`),
    );
  await ask('stop');
  return { progress: () => runs.progress(runId), ask, move, scopes, output };
}

const STANDARD = `:- dynamic seen/1.
n(1). n(2). n(3).
p(X, L) :- n(X), \\+ X = 1,
  assertz(seen(X)), write(X),
  findall(Y, n(Y), L).
first(X) :- n(X), !.`;
const TURBO = `database
seen(integer)
predicates
n(integer)
p(integer)
clauses
n(1). n(2). n(3).
p(X) :- n(X), not(X = 1),
  assertz(seen(X)), write(X), !.`;

describe('the debugger’s cursor', () => {
  for (const [dialect, text, goal] of [
    ['standard', STANDARD, 'p(X, L) ; first(X)'],
    ['turbo', TURBO, 'p(X)'],
  ]) {
    it(`is after n steps forward and k back where n − k lead (${dialect})`, async () => {
      const { ask, move, scopes } = await debug(text, goal);
      const state = async () => [{ ...(await ask('stop')), reason: '' }, ask('stack'), scopes()];
      const states = [await state()];
      let seed = 7;
      for (let at = 0, round = 0; round < 600; round++) {
        seed = (seed * 48271) % 2147483647;
        const isBack = at > 0 && (seed % 5 < 2 || states[at][0].port === 'end');
        await move(isBack ? 'stepBack' : 'stepIn');
        at += isBack ? -1 : 1;
        const now = await state();
        assert.deepEqual(now, (states[at] ??= now));
      }
      assert.equal(states.at(-1)[0].port, 'end');
    });

    it(`stops where a condition holds, and evaluates with that step’s facts (${dialect})`, async () => {
      const { ask, move, scopes } = await debug(text, goal);
      ask('setBreakpoints', { breakpoints: [{ line: dialect === 'turbo' ? 8 : 3, condition: 'X > 1' }] });
      assert.equal((await move('continue')).title, 'Call: assertz(seen(2))');
      assert.match((await ask('evaluate', { expression: 'seen(X)' })).value, /^(false|no)$/);
      await move('stepOver');
      assert.equal((await ask('evaluate', { expression: 'seen(Z), Z = X' })).value, 'Z = 2');
      assert.deepEqual(scopes()[2], ['seen/1: seen(2)']);
    });
  }

  it('shows a choice until the cut removes it', async () => {
    const { move, scopes } = await debug(STANDARD, 'first(X)');
    const seen = [];
    for (let step = 0; step < 7; step++) seen.push(`${(await move('stepIn')).port} ${scopes()[1].length}`);
    assert.deepEqual(seen, ['call 0', 'match 0', 'call 0', 'match 1', 'call 1', 'exit 0', 'exit 0']);
  });

  it('goes from solution to solution, and never repeats output', async () => {
    const { move, output } = await debug(STANDARD, 'p(X, _)');
    const reasons = [];
    for (const each of ['continue', 'reverseContinue', 'continue', 'continue'])
      reasons.push((await move(each)).reason);
    assert.deepEqual(reasons, ['solution', 'entry', 'solution', 'solution']);
    assert.deepEqual(output, ['2', 'X = 2\n', '3', 'X = 3\n']);
  });

  it('takes input, and stops only on the uncaught error', async () => {
    const { move } = await debug('', 'catch(throw(a), _, true), read(X), throw(X)');
    const { reason, title } = await move('continue');
    assert.deepEqual([reason, title], ['error', 'Error: throw(hi)']);
  });

  it('pauses an endless loop, and says where the record ends', async () => {
    const { ask, move, output } = await debug('loop :- loop.', 'loop', { maxRecordedSteps: 50 });
    const moving = move('continue');
    while (output.length === 0) await new Promise(setImmediate);
    ask('pause');
    assert.equal((await moving).reason, 'pause');
    assert.match(output[0], /stepping back ends here/);
    ask('close');
  });
});

describe('a debugged run', () => {
  it('shows the panel no output or solution before the cursor reaches it', async () => {
    const { move, progress } = await debug('p(X) :- X = 1, write(hello).', 'p(X)');
    const seen = () => [progress().outputLength, progress().solutionCount];
    await move('stepIn');
    assert.deepEqual(seen(), [0, 0]);
    await move('continue');
    assert.deepEqual(seen(), [5, 1]);
  });

  it('is after n steps forward and k back where n − k lead, in any program', () =>
    fc.assert(
      fc.asyncProperty(program, query, fc.nat(60), fc.nat(60), async (text, goal, forward, back) => {
        const walk = async (n, k) => {
          const { ask, move, scopes } = await debug(text, goal);
          let taken = 0;
          for (; taken < n && (await ask('stop')).port !== 'end'; taken++) await move('stepIn');
          const left = Math.max(taken - k, 0);
          for (; taken > left; taken--) await move('stepBack');
          const state = [{ ...(await ask('stop')), reason: '' }, ask('stack'), scopes()];
          ask('close');
          return { left, state };
        };
        const returned = await walk(forward, back);
        assert.deepEqual(returned, await walk(returned.left, 0));
      }),
      { seed: 20281, numRuns: 80 },
    ));
});
