// Moves over the record. The worker goes on only when the cursor needs an event that is not there yet.
import { plainText } from '../messages/translator';
import { summarise } from '../narration/summary';
import { DEBUG_ENDED, DEBUG_OUTPUT, DEBUG_STOPPED, DEBUG_WAITING } from '../protocol/debugging';
import type {
  DebugNotifications,
  DebugStop,
  Evaluation,
  Move,
  SourcePlace,
  StopReason,
} from '../protocol/debugging';
import type { Span } from '../protocol/basics';
import type { Binding } from '../protocol/runs';
import type { Run } from '../runs/run';
import type { Reached, RunManager } from '../runs/run-manager';
import { QUERY_EVENT } from '../trace/events';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import { Breakpoints } from './breakpoints';
import { Inspection, type Say } from './inspection';
import { Lines } from './places';
import { failuresAfter, framesAt, levelOf, portOf } from './ports';
import { sideGoal } from './side-goal';
import { tellStop } from './tell-stop';

export type Notify = <Method extends keyof DebugNotifications>(
  method: Method,
  params: DebugNotifications[Method],
) => void;
type Cause = Pick<DebugStop, 'reason' | 'note' | 'breakpointIds'>;

const SIDE_SECONDS = 5;
const ANSWER_LENGTH = 10_000;

export class Cursor {
  readonly breakpoints = new Breakpoints();
  readonly run: Run;
  stopsOnErrors = true;
  /** The event at which the cursor is. */
  private at = QUERY_EVENT;
  /** Set if the stop is the failure of this call, which follows that event. */
  private failed: number | undefined;
  /** It is after the last event: at the end of the run, or past the recording limit. */
  private isBeyond = false;
  private cause: Cause = { reason: 'entry' };
  private isMoving = false;
  private isPausing = false;
  private readonly shown = { event: QUERY_EVENT, output: 0, solutions: 0, warnings: 0, end: false };
  private readonly waiters: (() => void)[] = [];
  private readonly lines = new Map<string | undefined, Lines>();
  private inspected: Inspection | undefined;
  private loadingOutput: number | undefined;

  constructor(
    private readonly runs: RunManager,
    private readonly runId: number,
    readonly say: Say,
    private readonly notify: Notify,
  ) {
    this.run = runs.get(runId);
  }

  get inspection(): Inspection | undefined {
    const { trace } = this.run;
    if (!trace?.record.eventCount || (this.isBeyond && trace.record.isFull)) return undefined;
    const at = this.isBeyond ? QUERY_EVENT : this.at;
    return (this.inspected ??= new Inspection(trace, at, this.say, this.failed));
  }

  get reached(): Reached {
    const { output, solutions } = this.shown;
    return { output, solutions };
  }

  /** Call it whenever the run changes. */
  wake(): void {
    if (this.run.trace) this.loadingOutput ??= this.run.transcript.length;
    for (const waiter of this.waiters.splice(0)) waiter();
  }

  pause(): void {
    this.isPausing = this.isMoving;
    this.wake();
  }

  async move(move: Move): Promise<void> {
    const { runId } = this;
    if (this.isMoving) return;
    const isBack = move === 'stepBack' || move === 'reverseContinue';
    if (!isBack && this.isBeyond && this.shown.end) {
      this.notify(DEBUG_ENDED, { runId });
      return;
    }
    this.isMoving = true;
    try {
      this.cause = await (isBack ? this.goBack(move) : this.goForward(move));
      await this.releaseWrites();
    } finally {
      this.isMoving = this.isPausing = false;
      this.inspected = undefined;
    }
    this.notify(DEBUG_STOPPED, this.stop());
  }

  async settled(): Promise<void> {
    while (this.run.status === 'running' && !this.isPausing) await this.change();
  }

  stop(): DebugStop {
    const { run, runId, say, inspection, cause } = this;
    const frame = inspection?.frames[0];
    const place = this.placeOf(frame && inspection.describe(frame).span);
    if (run.trace && inspection && !this.isBeyond)
      return { runId, ...cause, place, ...tellStop(run.trace, this.at, say, this.failed) };
    const port = !this.isBeyond
      ? 'start'
      : this.shown.end
        ? 'end'
        : cause.reason === 'solution'
          ? 'solution'
          : 'call';
    const sentence = port === 'end' ? this.conclusion(run) : say.text(port === 'start' ? port : 'pastRecord');
    return {
      runId,
      ...cause,
      place,
      port,
      title: say.text(port),
      sentence,
      step: this.isBeyond ? (run.trace?.outline.stepCount ?? 0) : 0,
    };
  }

  placeOf(span: Span | undefined): SourcePlace | undefined {
    if (!span) return undefined;
    const { file } = span;
    const lines =
      this.lines.get(file) ??
      new Lines(file === undefined ? this.run.source.text : (this.runs.loadedText(this.runId, file) ?? ''));
    this.lines.set(file, lines);
    return lines.placeOf(span);
  }

  async evaluate(
    goal: string,
    rule: number,
    at = this.isBeyond ? (this.run.trace?.record.eventCount ?? 1) - 1 : this.at,
  ): Promise<Evaluation & { holds?: boolean }> {
    const side = sideGoal(this.run.trace as Trace, at, rule, goal, this.failed);
    if (!side) return { problem: this.say.text('tooLarge') };
    const asked = { goal: side.text, solutions: 1, maxRecordedSteps: 0, seconds: SIDE_SECONDS };
    const tried = await this.runs.sideQueriesOf(this.runId).ask(asked);
    if (!tried) return { problem: this.say.text('noValues') };
    const [solution] = tried.solutions;
    if (!solution && tried.status !== 'finished') return { problem: this.conclusion(tried) };
    const found = solution?.filter(({ name }) => !side.given.includes(name) && !name.startsWith('_'));
    return { value: this.answerText(found), reference: 0, holds: found !== undefined };
  }

  private answerText(bindings: readonly Binding[] | undefined): string {
    const [yes, no] = this.run.dialect === 'turbo' ? ['yes', 'no'] : ['true', 'false'];
    return bindings ? bindings.map(({ name, value }) => `${name} = ${value}`).join(', ') || yes : no;
  }

  private conclusion(run: Run): string {
    return plainText(summarise(run, this.say.language).conclusion?.text ?? []);
  }

  private async releaseWrites(): Promise<void> {
    this.run.release(this.isBeyond ? Infinity : this.shown.event);
    await this.settled();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  private async goBack(move: Move): Promise<Cause> {
    const { trace } = this.run;
    const { failed } = this;
    const from = this.isBeyond ? (trace?.record.eventCount ?? 0) - 1 : this.at - Number(failed === undefined);
    this.isBeyond = false;
    this.failed = undefined;
    for (let index = from; trace && index > QUERY_EVENT; index--) {
      const outer = index === from ? (failed ?? QUERY_EVENT) : QUERY_EVENT;
      if (move === 'stepBack')
        this.failed = this.failuresAfter(trace, index).findLast((goal) => goal > outer);
      if (this.failed === undefined && !portOf(trace.record, index)) continue;
      this.at = index;
      if (move === 'stepBack') return { reason: 'step' };
      const cause = this.mayStop(trace, index) && (await this.causeAt(trace, index));
      if (cause) return cause;
    }
    this.at = QUERY_EVENT;
    return { reason: 'entry' };
  }

  private async goForward(move: Move): Promise<Cause> {
    const { run, runId } = this;
    const level = run.trace && this.at > QUERY_EVENT ? levelOf(run.trace, this.failed ?? this.at) : 0;
    const deepest =
      move === 'stepIn' ? Infinity : move === 'continue' ? -1 : level - Number(move === 'stepOut');
    run.continue();
    for (let index = this.at + 1; ;) {
      await this.settled();
      if (run.status === 'running') return { reason: 'pause' };
      this.showLoading();
      const { trace } = run;
      for (; trace && !this.isBeyond && index < trace.record.eventCount; index++) {
        if (this.stepToFailure(trace, index - 1, deepest)) return { reason: 'step' };
        if (index > this.shown.event) this.show(trace, index);
        if (!portOf(trace.record, index)) continue;
        this.at = index;
        this.failed = undefined;
        const cause = this.mayStop(trace, index) && (await this.causeAt(trace, index));
        if (cause) return cause;
        if (deepest >= 0 && levelOf(trace, index) <= deepest) return { reason: 'step' };
      }
      if (trace && !this.isBeyond && this.stepToFailure(trace, index - 1, deepest)) return { reason: 'step' };
      const cause = this.passRecord(move);
      if (cause) return cause;
      if (run.status === 'outOfTime') return { reason: 'pause', note: this.conclusion(run) };
      if (this.isPausing) return { reason: 'pause' };
      if (run.status === 'waitingForInput') this.notify(DEBUG_WAITING, { runId });
      while (this.isWaiting()) await this.change();
      run.more(1);
    }
  }

  private failuresAfter({ record }: Trace, index: number): number[] {
    return failuresAfter(record, index, this.run.end?.kind === 'exhausted');
  }

  /** Goes to the next call that fails after an event, unless all are too deep. */
  private stepToFailure(trace: Trace, index: number, deepest: number): boolean {
    if (deepest < 0 || index >= trace.record.eventCount) return false;
    const inner = index === this.at ? (this.failed ?? Infinity) : Infinity;
    const failed = this.failuresAfter(trace, index).find(
      (goal) => goal < inner && levelOf(trace, goal) <= deepest,
    );
    if (failed === undefined) return false;
    this.at = index;
    this.failed = failed;
    return true;
  }

  private isWaiting(): boolean {
    return this.run.status === 'waitingForInput' && !this.isPausing;
  }

  /** What lies after the last event: unrecorded solutions, and the end. */
  private passRecord(move: Move): Cause | undefined {
    const { run, shown } = this;
    const isFull = run.trace?.record.isFull ?? false;
    if (!isFull && !run.end) return undefined;
    const isCrossing = isFull && !this.isBeyond;
    this.isBeyond = true;
    this.failed = undefined;
    if (isCrossing) this.tell(this.say.text('pastRecord'));
    this.print(run.transcript.slice(shown.output));
    const solution = run.solutions[shown.solutions];
    if (solution) {
      shown.solutions++;
      this.tell(this.answerText(solution));
      return { reason: 'solution' };
    }
    if (!run.end) return isCrossing && move === 'stepIn' ? { reason: 'step' } : undefined;
    if (!shown.end) this.tell(this.conclusion(run));
    shown.end = true;
    return { reason: 'end' };
  }

  private mayStop({ record }: Trace, index: number): boolean {
    const { kind } = record.event(index);
    return (
      this.isPausing ||
      kind === 'solution' ||
      kind === 'throw' ||
      this.breakpoints.at(record, index).length > 0
    );
  }

  private async causeAt(trace: Trace, index: number): Promise<Cause | undefined> {
    const { record } = trace;
    const { kind } = record.event(index);
    const reason: StopReason | undefined = kind === 'solution' ? kind : this.isPausing ? 'pause' : undefined;
    if (reason) return { reason };
    if (kind === 'throw') {
      // The run's end is not known while a write is held back.
      await this.releaseWrites();
      return this.stopsOnErrors && this.isUncaught(trace, index) ? { reason: 'error' } : undefined;
    }
    for (const { id, condition } of this.breakpoints.at(record, index)) {
      const hit = { reason: 'breakpoint', breakpointIds: [id] } as const;
      if (!condition?.trim()) return hit;
      const [frame] = framesAt(record, index);
      const result = await this.evaluate(condition, frame?.rule ?? QUERY_EVENT, index);
      if ('problem' in result)
        return { ...hit, note: this.say.text('badCondition', { problem: result.problem }) };
      if (result.holds) return hit;
    }
    return undefined;
  }

  private isUncaught({ record }: Trace, index: number): boolean {
    if (this.run.end?.kind !== 'error' || record.isFull) return false;
    for (let later = index + 1; later < record.eventCount; later++) {
      if (['throw', 'catch'].includes(record.event(later).kind)) return false;
    }
    return true;
  }

  private showLoading(): void {
    const { run, shown } = this;
    this.print(run.transcript.slice(shown.output, this.loadingOutput));
    if (shown.warnings === run.warnings.length) return;
    for (const { text } of summarise(run, this.say.language).warnings.slice(shown.warnings))
      this.tell(plainText(text));
    shown.warnings = run.warnings.length;
  }

  private show(trace: Trace, index: number): void {
    const { record } = trace;
    const event = record.event(index);
    this.shown.event = index;
    if (event.kind === 'output') this.print(record.terms.text(event.text));
    if (event.kind !== 'solution') return;
    const moment = new Moment(trace, index, QUERY_EVENT);
    const { names, terms } = record.variablesOf(QUERY_EVENT);
    const values = names.map((name, slot) => ({
      name,
      value: moment.write(terms[slot] as number, ANSWER_LENGTH, 699),
    }));
    const named = values.filter(
      ({ name, value }) => name !== value && record.header.namedVariables.includes(name),
    );
    this.tell(this.answerText(this.run.solutions[this.shown.solutions++] ?? named));
  }

  private print(text: string): void {
    this.shown.output += text.length;
    if (text !== '') this.notify(DEBUG_OUTPUT, { runId: this.runId, kind: 'program', text });
  }

  private tell(line: string): void {
    this.notify(DEBUG_OUTPUT, { runId: this.runId, kind: 'debugger', text: `${line}\n` });
  }
}
