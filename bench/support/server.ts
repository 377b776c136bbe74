// The built language server, driven as the extension drives it.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import { RUN_PROGRESS, type RunProgress } from '../../server/src/protocol/runs';

const SERVER = fileURLToPath(new URL('../../dist/server.cjs', import.meta.url));
/** Milliseconds between opening a file, or seeing a result, and the next click. */
const PAUSE_BEFORE_CLICK = 1000;

export async function withServer<Result>(
  use: (server: MessageConnection) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, [SERVER, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const server = createMessageConnection(child.stdout, child.stdin);
  server.listen();
  try {
    await server.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
    await server.sendNotification('initialized', {});
    return await use(server);
  } finally {
    server.dispose();
    child.kill();
  }
}

/** Starts a recorded run, and resolves when it has paused at its first solution or ended. */
export async function click(
  server: MessageConnection,
  file: string,
  goal: string,
): Promise<{ progress: RunProgress; milliseconds: number }> {
  const request = { text: readFileSync(file, 'utf8'), goal: { text: goal }, solutions: 1 };
  await setTimeout(PAUSE_BEFORE_CLICK);
  const settled = new Promise<RunProgress>((resolve) => {
    server.onNotification(RUN_PROGRESS, (progress: RunProgress) => {
      if (progress.status !== 'running') resolve(progress);
    });
  });
  const start = performance.now();
  await server.sendRequest('prologLens/start', request);
  const progress = await settled;
  if (progress.solutionCount === 0) throw new Error(`${goal} has no solution: ${progress.status}`);
  await server.sendRequest('prologLens/solutions', { runId: progress.runId, start: 0, count: 1 });
  return { progress, milliseconds: performance.now() - start };
}
