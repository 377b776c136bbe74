import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { DEFAULT_LIMITS } from '../../server/src/protocol/limits';
import { SideQueries } from '../../server/src/runs/side-queries';
import { answersOf, localWorker } from '../support/run';

function sideQueries(text) {
  const workers = [];
  const requests = [];
  const start = () => {
    const worker = localWorker();
    workers.push(Object.assign(worker, { terminate: () => (worker.isAlive = false) }));
    return worker;
  };
  const files = async (request) => (requests.push(request.action), { file: request.path, text: 'a.' });
  const queries = new SideQueries(start, { text, askedGoals: [] }, files, DEFAULT_LIMITS);
  const ask = (goal, more = {}) =>
    queries.ask({ goal, solutions: 2, maxRecordedSteps: 0, seconds: 30, ...more });
  return { queries, ask, workers, requests };
}

describe('a side query', () => {
  it('sees nothing of the one before, and shares its worker', async () => {
    const { ask, workers } = sideQueries(':- dynamic(p/1).\np(1).');
    await ask('assertz(p(2))');
    assert.deepEqual(answersOf(await ask('p(X)')), ['X = 1']);
    assert.deepEqual(answersOf(await ask('p(X)', { text: 'p(a). p(b). p(c).' })), ['X = a', 'X = b']);
    await setTimeout(10);
    assert.deepEqual(
      workers.map(({ isAlive }) => isAlive),
      [false],
    );
  });

  it('reads files and an empty input, and writes no file', async () => {
    const { ask, requests } = sideQueries('');
    assert.deepEqual(answersOf(await ask('read(X), see(f), read(Y)')), ['X = end_of_file, Y = a']);
    assert.equal((await ask('open(f, write, _)')).end.kind, 'error');
    assert.deepEqual(requests, ['read']);
  });

  it('ends at its time limit, or when the run is closed', async () => {
    const { queries, ask } = sideQueries('');
    assert.equal((await ask('repeat, fail', { seconds: 0.05 })).end.limit, 'time');
    const asked = [ask('true'), ask('true')];
    queries.close();
    assert.deepEqual(await Promise.all(asked), [undefined, undefined]);
  });
});
