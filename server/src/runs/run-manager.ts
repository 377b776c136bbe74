import { limitsFrom, MAX_RECORDED_STEPS } from '../protocol/limits';
import type { RunProgress, StartRun } from '../protocol/runs';
import { NO_FILES, type Files } from './files';
import type { Run } from './run';
import { SideQueries } from './side-queries';
import type { TopLevel } from './top-level';
import type { TopLevels } from './top-levels';

export const DEFAULT_RECORDED_STEPS = 1_000_000;
/** Milliseconds between two reports of a run whose status has not changed. */
const REPORT_INTERVAL = 60;

/** The editor's documents, as runs see them. */
export interface DocumentFiles {
  /** As in a `Span`. */
  nameOf(uri: string): string;
  filesOf(uri: string, unsaved?: StartRun['unsaved']): Files;
}

interface OpenRun {
  readonly run: Run;
  readonly topLevel: TopLevel;
  readonly sideQueries: SideQueries;
  /** A debugged run is ahead of its cursor, and the panel shows no more than the cursor has reached. */
  reached?: Reached;
}

export interface Reached {
  readonly output: number;
  readonly solutions: number;
}

/** The runs of an editor. */
export class RunManager {
  private readonly runs = new Map<number, OpenRun>();
  private lastId = 0;
  private lastStart: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly topLevels: TopLevels,
    private readonly documents: DocumentFiles,
    private readonly report: (progress: RunProgress) => void,
  ) {}

  /**
   * Starts take turns, since each may have to wait for the document's last run to end.
   * A debugged run starts afresh, and calls its hook at each change.
   */
  start(request: StartRun, debuggerHook?: () => void): Promise<RunProgress> {
    const started = this.lastStart.then(() => this.begin(request, debuggerHook));
    this.lastStart = started.catch(() => undefined);
    return started;
  }

  get(runId: number): Run {
    return this.entry(runId).run;
  }

  loadedText(runId: number, file: string): string | undefined {
    return this.entry(runId).topLevel.loaded.textOf(file);
  }

  sideQueriesOf(runId: number): SideQueries {
    return this.entry(runId).sideQueries;
  }

  progress(runId: number): RunProgress {
    const { run, topLevel, reached } = this.entry(runId);
    const { status, solutions, transcript, trace } = run;
    return {
      runId,
      status,
      solutionCount: Math.min(solutions.length, reached?.solutions ?? Infinity),
      outputLength: Math.min(transcript.length, reached?.output ?? Infinity),
      rowCount: trace?.outline.rowCount ?? 0,
      stepCount: trace?.outline.stepCount ?? 0,
      ...(trace?.triesEveryClause && { triesEveryClause: true }),
      loadedFiles: topLevel.loaded.files,
    };
  }

  reach(runId: number, reached: Reached): void {
    this.entry(runId).reached = reached;
    this.report(this.progress(runId));
  }

  /** The search is stopped and not terminated, so that what it has changed is kept. */
  close(runId: number): void {
    const entry = this.runs.get(runId);
    this.runs.delete(runId);
    entry?.run.stop();
    entry?.sideQueries.close();
  }

  dispose(): void {
    for (const { sideQueries } of this.runs.values()) sideQueries.close();
    this.topLevels.dispose();
  }

  /** Takes its turn after the starts that were asked for before it. */
  async reset(uri: string | undefined): Promise<null> {
    await this.lastStart;
    this.topLevels.reset(uri);
    return null;
  }

  private entry(runId: number): OpenRun {
    const entry = this.runs.get(runId);
    if (!entry) throw new Error(`Run ${runId} is closed`);
    return entry;
  }

  private async begin(request: StartRun, debuggerHook?: () => void): Promise<RunProgress> {
    const { uri, text, goal, solutions, maxRecordedSteps = DEFAULT_RECORDED_STEPS } = request;
    const files = uri === undefined ? NO_FILES : this.documents.filesOf(uri, request.unsaved);
    const limits = limitsFrom((limit) => request.limits?.[limit]);
    const topLevel = await this.topLevels.take(debuggerHook ? undefined : uri, text, files, limits.memory);
    const runId = ++this.lastId;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const report = (): void => {
      clearTimeout(timer);
      timer = undefined;
      this.topLevels.announce();
      if (this.runs.has(runId)) this.report(this.progress(runId));
      // Not sooner, so that starting a worker does not hold up the first answer.
      this.topLevels.warmUp();
    };
    const onChange = (): void => {
      if (run.status === 'running') timer ??= setTimeout(report, REPORT_INTERVAL);
      else report();
      debuggerHook?.();
    };
    const file = uri === undefined ? undefined : this.documents.nameOf(uri);
    const source = {
      text,
      file,
      askedGoals: goal.offset === undefined ? [] : [goal.offset],
      language: request.language,
    };
    const steps = Math.min(maxRecordedSteps, MAX_RECORDED_STEPS);
    const query = {
      goal,
      solutions,
      maxRecordedSteps: steps,
      pausesAfterInput: true,
      limits,
      isDebugged: debuggerHook !== undefined,
    };
    const run = topLevel.ask(source, query, files, onChange);
    run.tryEveryClause(request.triesEveryClause ?? false);
    const sideQueries = new SideQueries(this.topLevels.startWorker, source, files, limits);
    this.runs.set(runId, {
      run,
      topLevel,
      sideQueries,
      reached: debuggerHook && { output: 0, solutions: 0 },
    });
    return this.progress(runId);
  }
}
