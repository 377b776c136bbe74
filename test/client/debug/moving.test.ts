import assert from 'node:assert/strict';
import { PROGRAM, useDebugger } from './dap-client';

const NUMBERS = `n(1).
n(2).
n(3).
big(X) :-
    n(X),
    X > 1.

?- big(N), N < 9.`;

const at = (...breakpoints: object[]) => ({ breakpoints: { [PROGRAM]: breakpoints } });

describe('moving, over the Debug Adapter Protocol', () => {
  const { server, client } = useDebugger();

  it('offers going back, conditions, hovers and a filter for errors, in the editor’s language', async () => {
    const dap = client();
    await dap.start(NUMBERS, { language: 'ru' });
    const { supportsStepBack, supportsConditionalBreakpoints, supportsEvaluateForHovers } = dap.capabilities;
    assert.ok(supportsStepBack && supportsConditionalBreakpoints && supportsEvaluateForHovers);
    assert.deepEqual(dap.capabilities.exceptionBreakpointFilters, [
      { filter: 'uncaught', label: 'Неперехваченные ошибки', default: true },
    ]);
    assert.match((await dap.move('stepIn')).description, /^Вызов/);
    assert.equal((await dap.ask('threads')).threads.length, 1);
  });

  it('stops on entry if there is no breakpoint, unless it is told otherwise', async () => {
    assert.equal((await client().start(NUMBERS)).reason, 'entry');
    assert.equal((await client().start(NUMBERS, { stopOnEntry: false })).reason, 'solution');
    assert.equal((await client().start(NUMBERS, at({ line: 6 }))).reason, 'breakpoint');
    assert.equal((await client().start(NUMBERS, { ...at({ line: 6 }), stopOnEntry: true })).reason, 'entry');
  });

  it('steps in through backtracking and says what happened, and then back the same way', async () => {
    const dap = client();
    const entry = await dap.start(NUMBERS);
    const forward = await dap.walk(...Array(10).fill('stepIn'));
    assert.deepEqual(forward, [
      'Call: big(N)',
      'Match: big(N)',
      'Call: n(N)',
      'Match: n(1)',
      'Call: 1 > 1',
      'Fail: 1 > 1',
      'Redo: n(N)',
      'Match: n(2)',
      'Call: 2 > 1',
      'Exit: 2 > 1',
    ]);
    const back = await dap.walk(...Array(10).fill('stepBack'));
    assert.deepEqual(back, [...forward.slice(0, -1).reverse(), entry.description]);
  });

  it('steps over a goal', async () => {
    const dap = client();
    await dap.start(NUMBERS);
    assert.deepEqual(await dap.walk('stepIn', 'next', 'next'), [
      'Call: big(N)',
      'Exit: big(2)',
      'Call: 2 < 9',
    ]);
  });

  it('steps out of a clause', async () => {
    const dap = client();
    await dap.start(NUMBERS, at({ line: 5 }));
    assert.deepEqual(await dap.walk('stepOut'), ['Exit: big(2)']);
  });

  it('continues from one solution to the next, to the end, and out of the session', async () => {
    const dap = client();
    await dap.start(NUMBERS);
    for (const N of ['2', '3']) {
      assert.equal((await dap.move('continue')).reason, 'solution');
      assert.deepEqual(await dap.values(), { N });
    }
    assert.equal((await dap.move('continue')).reason, 'end');
    assert.equal(await dap.move('continue'), 'terminated');
    assert.match(dap.output('console'), /N = 2[^]*N = 3/);
  });

  it('stops at a breakpoint on a goal, in both directions', async () => {
    const dap = client();
    const first = await dap.start(NUMBERS, at({ line: 6 }));
    const [{ id, ...placed }] = dap.placed;
    assert.deepEqual(placed, { verified: true, line: 6, column: 5, endLine: 6, endColumn: 10 });
    assert.deepEqual([first.description, first.hitBreakpointIds], ['Call: 1 > 1', [id]]);
    assert.deepEqual(await dap.walk('continue', 'reverseContinue'), ['Call: 2 > 1', 'Call: 1 > 1']);
    assert.equal((await dap.move('reverseContinue')).reason, 'entry');
  });

  it('stops at a breakpoint on a clause, and at one in the middle of a line', async () => {
    const dap = client();
    assert.equal(
      (await dap.start(NUMBERS, at({ line: 2 }, { line: 8, column: 12 }))).description,
      'Match: n(2)',
    );
    assert.deepEqual(await dap.walk('continue'), ['Call: 2 < 9']);
  });

  it('stops only where the condition holds, and no longer once the breakpoint is gone', async () => {
    const dap = client();
    const stop = await dap.start(NUMBERS, at({ line: 6, condition: 'X >= 2' }));
    assert.equal(stop.description, 'Call: 2 > 1');
    await dap.ask('setBreakpoints', { source: { path: PROGRAM }, breakpoints: [] });
    const reasons = [(await dap.move('continue')).reason, (await dap.move('continue')).reason];
    assert.deepEqual(reasons, ['solution', 'solution']);
  });

  it('says why a breakpoint cannot be set, and sets none in a file of another language', async () => {
    const dap = client();
    await dap.start(`${NUMBERS}\n\n`, at({ line: 10 }));
    assert.equal(dap.placed[0].verified, false);
    assert.match(dap.placed[0].message, /\w/);
    const other = { source: { path: 'file:///notes.js' }, breakpoints: [{ line: 1 }] };
    assert.deepEqual(await dap.ask('setBreakpoints', other), { breakpoints: [{ verified: false }] });
  });

  it('stops at an uncaught error only if the filter is on, and never at a caught one', async () => {
    const text = 'p :- catch(throw(small), _, true),\n  throw(big).\n?- p.';
    const dap = client();
    const stop = await dap.start(text, { stopOnEntry: false });
    assert.equal(stop.reason, 'exception');
    assert.match(stop.text, /big/);
    assert.equal((await dap.frames())[0].line, 2);
    assert.equal((await client().start(text, { stopOnEntry: false, filters: [] })).reason, 'end');
  });

  it('pauses a search that never ends, and evaluates nothing until then', async () => {
    const dap = client();
    await dap.start('loop :- loop.\n?- loop.');
    await dap.ask('continue', { threadId: 1 });
    const refusal = await dap.send('evaluate', { expression: 'true', context: 'repl' });
    assert.deepEqual(
      [refusal.success, refusal.message],
      [false, 'The program is running. Pause it to try a goal.'],
    );
    assert.equal((await dap.move('pause')).reason, 'pause');
  });

  it('says in the console where the record ends', async () => {
    const dap = client();
    const text = 'down(0).\ndown(N) :- N > 0, M is N - 1, down(M).\n?- down(5000).';
    await dap.start(text, { maxRecordedSteps: 1000, stopOnEntry: false });
    assert.match(dap.output('console'), /stepping back/i);
  });

  it('gives the editor the walkthrough’s line of each stop', async () => {
    const dap = client();
    await dap.start(NUMBERS, at({ line: 2 }));
    const { runId, row } = dap.followed.at(-1);
    const { clauseSpan } = await server.ask('detail', { runId, ...row });
    assert.equal(NUMBERS.slice(clauseSpan.start, clauseSpan.end), 'n(2).');
  });

  it('keeps two sessions apart', async () => {
    const [one, other] = [client(), client()];
    await one.start(NUMBERS);
    await other.start('?- write(hello).', { stopOnEntry: false });
    assert.deepEqual([one.output(), one.followed.length, other.output('stdout')], ['', 1, 'hello\n']);
    assert.deepEqual(await one.walk('stepIn'), ['Call: big(N)']);
  });

  it('frees the run on disconnecting, unless the editor keeps it', async () => {
    const [closing, keeping] = [client(), client()];
    keeping.keepsRun = true;
    for (const dap of [closing, keeping]) {
      await dap.start(NUMBERS, { stopOnEntry: false });
      await dap.ask('disconnect');
    }
    await assert.rejects(server.ask('progress', { runId: closing.runId }));
    assert.ok((await server.ask('progress', { runId: keeping.runId })).solutionCount > 0);
  });

  it('ends the session if the server stops', async () => {
    const dap = client();
    await dap.start(NUMBERS);
    assert.equal(await dap.loseServer(), 'terminated');
    assert.match(dap.output('console'), /server stopped/);
  });
});
