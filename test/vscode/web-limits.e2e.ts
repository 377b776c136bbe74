// Programs that would exhaust a web worker, which has no heap limit and a small stack. Each runs on the browser's
// bundle in a tab of its own, which a full heap would kill.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { page } from './workbench';

const PROGRAM = `
left(X) :- left(s(X)), X = a.
grow(L) :- grow([x|L]).
double(A) :- atom_concat(A, A, B), double(B).
long(0, a) :- !.
long(N, A) :- M is N - 1, long(M, B), atom_concat(B, B, A).
hoard(A, L) :- atom_concat(A, x, B), hoard(A, [B|L]).
count(N, L) :- M is N + 1, count(M, [M|L]).
fill(N) :- assertz(seen(N, _)), M is N + 1, fill(M).
shared(0, _) :- !.
shared(N, T + T) :- M is N - 1, shared(M, T).
nest(0, a) :- !.
nest(N, f(T, b)) :- M is N - 1, nest(M, T).
`;
const LEAST_MEMORY = 128;
const HEAP_FULL = { kind: 'limit', limit: 'memory', isHeapFull: true };

async function endOf(goal: string, memoryLimit: number): Promise<object> {
  const tab = await page.context().browser().newPage();
  const script = readFileSync('dist/browser/worker.js', 'utf8');
  const query = { goal: { text: goal }, solutions: 1, maxRecordedSteps: 0 };
  try {
    return await tab.evaluate(
      ({ script, messages }) =>
        new Promise((resolve, reject) => {
          const worker = new Worker(URL.createObjectURL(new Blob([script])));
          worker.addEventListener('error', ({ message }) => reject(new Error(message)));
          worker.addEventListener('message', ({ data }) => data.kind === 'ended' && resolve(data.end));
          for (const message of messages) worker.postMessage(message);
        }),
      {
        script,
        messages: [{ memoryLimit }, { kind: 'query', source: { text: PROGRAM, askedGoals: [] }, query }],
      },
    );
  } finally {
    await tab.close();
  }
}

describe('a run in a browser', () => {
  for (const [name, goal] of [
    ['a list that grows', 'grow([])'],
    ['endless solutions', 'findall(N, between(1, inf, N), _)'],
    ['endless clauses', 'fill(0)'],
    ['long atoms', 'long(20, A), hoard(A, [])'],
    ['one step that copies without end', 'shared(60, T), copy_term(T, _)'],
    ['large integers', 'N is 2 ** 1000000, count(N, [])'],
  ]) {
    it(`ends at the memory limit on ${name}`, async () => {
      assert.deepEqual(await endOf(`catch((${goal}), _, true)`, LEAST_MEMORY), HEAP_FULL);
    });
  }

  it('does not count what it has let go', async () => {
    const goal = 'forall(between(1, 30, _), length(_, 100000))';
    assert.deepEqual(await endOf(goal, LEAST_MEMORY), { kind: 'proved' });
  });

  it('ends left recursion and an atom that doubles at their own limits', async () => {
    assert.deepEqual(await endOf('left(a)', 2048), { kind: 'limit', limit: 'depth' });
    assert.deepEqual(await endOf('double(a)', 2048), { kind: 'limit', limit: 'memory' });
  });

  it('has stack enough for a long list and a deep term', async () => {
    const uses = 'copy_term(_T, _C), _C == _T, assertz(kept(_T)), kept(_C), format(atom(_), "~q", [_T])';
    for (const makes of ['numlist(1, 100000, _T)', 'nest(100000, _T)'])
      assert.deepEqual(await endOf(`${makes}, ${uses}`, 2048), { kind: 'proved' }, makes);
  });
});
