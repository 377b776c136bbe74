// Goals that a view tries on the program of a run. They change no file, and the run never sees them.
import type { Limits } from '../protocol/limits';
import { isChange, type FileResult, type Source } from '../trace/worker-messages';
import type { Files } from './files';
import { Run } from './run';
import type { RunWorker, StartWorker } from './worker';

export interface SideQuery {
  readonly goal: string;
  /** In place of the program's own text. */
  readonly text?: string;
  /** Where that text has the goals that loading must not run. */
  readonly askedGoals?: readonly number[];
  /** It is stopped after so many. */
  readonly solutions: number;
  /** With 1, steps are only counted. */
  readonly maxRecordedSteps: number;
  readonly seconds: number;
  /** Gets the goal's run when its turn has come, so that it can be stopped. */
  readonly onStart?: (run: Run) => void;
}

const DENIED: FileResult = { refusal: 'denied' };

export class SideQueries {
  private worker: RunWorker | undefined;
  private current: Run | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private isClosed = false;

  constructor(
    private readonly startWorker: StartWorker,
    readonly source: Source,
    private readonly files: Files,
    readonly limits: Limits,
  ) {}

  /**
   * Resolves when the goal has ended, or with undefined if the run was closed first. Each goal gets the program
   * freshly loaded, and an empty input. Goals take turns on one worker, which ends when none is waiting.
   */
  ask(query: SideQuery): Promise<Run | undefined> {
    this.waiting++;
    const ended = this.last.then(() => (this.isClosed ? undefined : this.run(query)));
    this.last = ended.catch(() => undefined);
    void this.last.then(() => {
      this.waiting--;
      // Later, so that a caller who asks again on hearing the answer finds the worker still there.
      setTimeout(() => this.waiting === 0 && this.worker?.terminate());
    });
    return ended;
  }

  close(): void {
    this.isClosed = true;
    this.current?.terminate();
    this.worker?.terminate();
  }

  private run(asked: SideQuery): Promise<Run | undefined> {
    const {
      goal,
      text = this.source.text,
      askedGoals = this.source.askedGoals,
      seconds,
      onStart,
      ...wanted
    } = asked;
    const worker = (this.worker = this.worker?.isAlive ? this.worker : this.startWorker(this.limits.memory));
    const query = {
      ...wanted,
      goal: { text: goal },
      limits: { ...this.limits, time: seconds },
      loadsAfresh: true,
    };
    const files: Files = (request) => (isChange(request) ? Promise.resolve(DENIED) : this.files(request));
    return new Promise((resolve) => {
      const run: Run = new Run(worker, { ...this.source, text, askedGoals }, query, {
        files,
        onChange: (message) => {
          if (message?.kind === 'paused') run.stop();
          if (message?.kind === 'waitingForInput') run.input(null);
          if (message?.kind !== 'ended') return;
          this.current = undefined;
          resolve(this.isClosed ? undefined : run);
        },
      });
      this.current = run;
      onStart?.(run);
    });
  }
}
