import type { RunProgress, StartRun } from '../protocol/runs';
import { MAX_RECORDED_STEPS, Run } from './run';
import type { RunWorker, StartWorker } from './worker';

const DEFAULT_RECORDED_STEPS = 1_000_000;
/** Milliseconds between two reports of a run whose status has not changed. */
const REPORT_INTERVAL = 60;

/** The runs of an editor, each on a worker of its own. */
export class RunManager {
  private readonly runs = new Map<number, Run>();
  private lastId = 0;
  /** Started ahead, so that a click does not wait for a worker to load. */
  private spare: RunWorker | undefined;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly report: (progress: RunProgress) => void,
  ) {}

  warmUp(): void {
    this.spare ??= this.startWorker();
  }

  start({ text, goal, solutions, maxRecordedSteps = DEFAULT_RECORDED_STEPS }: StartRun): RunProgress {
    const runId = ++this.lastId;
    const worker = this.spare?.isAlive ? this.spare : this.startWorker();
    this.spare = undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const report = (): void => {
      clearTimeout(timer);
      timer = undefined;
      if (this.runs.has(runId)) this.report(this.progress(runId));
    };
    const onChange = (): void => {
      if (run.end) worker.terminate();
      if (run.status === 'running') {
        timer ??= setTimeout(report, REPORT_INTERVAL);
      } else {
        report();
        this.warmUp();
      }
    };
    const source = { text, askedGoals: goal.offset === undefined ? [] : [goal.offset] };
    const query = { goal, solutions, maxRecordedSteps: Math.min(maxRecordedSteps, MAX_RECORDED_STEPS) };
    const run: Run = new Run(worker, source, query, { onChange });
    this.runs.set(runId, run);
    return this.progress(runId);
  }

  get(runId: number): Run {
    const run = this.runs.get(runId);
    if (!run) throw new Error(`Run ${runId} is closed`);
    return run;
  }

  progress(runId: number): RunProgress {
    const { status, solutions, output, trace } = this.get(runId);
    return {
      runId,
      status,
      solutionCount: solutions.length,
      outputLength: output.length,
      rowCount: trace?.outline.rowCount ?? 0,
      stepCount: trace?.outline.stepCount ?? 0,
    };
  }

  close(runId: number): void {
    const run = this.runs.get(runId);
    this.runs.delete(runId);
    run?.terminate();
  }

  dispose(): void {
    for (const runId of this.runs.keys()) this.close(runId);
    this.spare?.terminate();
    this.spare = undefined;
  }
}
