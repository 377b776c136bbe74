import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RunWorker } from '../runs/worker';
import type { FromWorker, ToWorker } from '../trace/worker-messages';

const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 128, stackSizeMb: 16 };

export class NodeWorker implements RunWorker {
  isAlive = true;
  onMessage: (message: FromWorker) => void = () => undefined;
  private readonly worker: Worker;

  constructor(script = join(__dirname, 'worker.cjs')) {
    this.worker = new Worker(script, { resourceLimits: RESOURCE_LIMITS, env: {}, execArgv: [] });
    this.worker.on('message', (message: FromWorker) => this.onMessage(message));
    this.worker.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      this.isAlive = false;
      const isOutOfMemory = code === 'ERR_WORKER_OUT_OF_MEMORY';
      this.onMessage({
        kind: 'ended',
        end: isOutOfMemory ? { kind: 'limit', limit: 'memory' } : { kind: 'crashed', reason: message },
      });
    });
  }

  post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  terminate(): void {
    this.isAlive = false;
    void this.worker.terminate();
  }
}
