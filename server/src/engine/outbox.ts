import type { FromWorker } from '../trace/worker-messages';
import { LimitReached, MAX_OUTPUT } from './limits';

/** So many writes are sent at once, which keeps them if the program then hangs. Later ones go in batches. */
const EAGER_WRITES = 1000;

export type Stream = 'output' | 'errorOutput';

/** A query's output on its way to the server, and the limit on how much there may be. */
export class Outbox {
  private unsent = '';
  private stream: Stream = 'output';
  private writes = 0;
  private characters = 0;

  constructor(private readonly post: (message: FromWorker) => void) {}

  count(characters: number): void {
    this.characters += characters;
    if (this.characters > MAX_OUTPUT) throw new LimitReached('output');
  }

  print(stream: Stream, text: string): void {
    if (stream !== this.stream) this.flush();
    this.stream = stream;
    this.unsent += text;
    if (++this.writes <= EAGER_WRITES) this.flush();
  }

  flush(): void {
    if (this.unsent !== '') this.post({ kind: this.stream, text: this.unsent });
    this.unsent = '';
  }
}
