import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { Run } from '../../server/src/runs/run';

describe('a worker that is slow to start', () => {
  let worker, run: Run;

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout'] });
    worker = { isAlive: true, post: () => undefined, terminate: () => (worker.isAlive = false) };
    const query = { goal: { text: 'true' }, solutions: 1, maxRecordedSteps: 0 };
    run = new Run(worker, { text: '', askedGoals: [] }, query, { onChange: () => undefined });
  });
  afterEach(() => mock.timers.reset());

  it('is ended after 90 seconds, as a fault of ours', () => {
    mock.timers.tick(89_999);
    assert.equal(run.status, 'running');
    mock.timers.tick(1);
    assert.deepEqual([run.end?.kind, worker.isAlive], ['crashed', false]);
  });

  it('is left alone once it has taken up the query', () => {
    worker.onMessage({ kind: 'accepted' });
    mock.timers.tick(3_600_000);
    assert.deepEqual([run.status, worker.isAlive], ['running', true]);
  });

  it('still has to answer a stop that came before it was up', () => {
    run.stop();
    worker.onMessage({ kind: 'accepted' });
    mock.timers.tick(1000);
    assert.deepEqual([run.status, worker.isAlive], ['stopped', false]);
  });
});
