// The worker's side of a run: loads the file, answers queries, and reports as it goes.
import type { Program } from '../program/model';
import { readProgram } from '../program/read-program';
import { readGoal } from '../syntax/read';
import type { Term } from '../syntax/term';
import type { RunEnd } from '../trace/outcome';
import type { FromWorker, Query, Source, ToWorker } from '../trace/worker-messages';
import { reportError } from './answers';
import { LimitReached, MAX_OUTPUT } from './limits';
import { load } from './load';
import { placed } from './query-text';
import type { Search } from './search';
import { Session } from './session';

export interface WorkerPort {
  post(message: FromWorker): void;
  /** Resolves after the messages that are waiting have been delivered. */
  yieldToMessages(): Promise<void>;
}

/** Milliseconds between two looks at the message queue. */
const YIELD_INTERVAL = 10;
/** So many writes are sent at once, which keeps them if the program then hangs. Later ones go in batches. */
const EAGER_WRITES = 1000;

export class RunServer {
  private session: Session | undefined;
  private wake: () => void = () => undefined;
  private isStopping = false;
  private solutionsWanted = 0;
  private lastYield = 0;
  private unsent = '';
  private writes = 0;
  private characters = 0;

  constructor(private readonly port: WorkerPort) {}

  receive(message: ToWorker): void {
    if (message.kind === 'query') void this.answer(message.source, message.query);
    else if (message.kind === 'more') this.solutionsWanted = message.solutions;
    else if (message.kind === 'input') this.session?.supplyInput(message.text);
    else if (message.kind === 'stop') this.isStopping = true;
    this.wake();
  }

  private async answer(source: Source, query: Query): Promise<void> {
    this.isStopping = false;
    this.solutionsWanted = query.solutions;
    this.writes = this.characters = 0;
    let end: RunEnd;
    try {
      end = (await this.ensureLoaded(source)) ?? (await this.ask(this.session as Session, query));
    } catch (error) {
      if (error instanceof LimitReached) end = { kind: 'limit', limit: error.limit };
      else end = { kind: 'crashed', reason: error instanceof Error ? error.message : String(error) };
    }
    this.sendOutput();
    this.port.post({ kind: 'ended', end });
  }

  /** Returns an end only if loading was cut short. The next query then loads afresh. */
  private async ensureLoaded({ text, dialect, askedGoals }: Source): Promise<RunEnd | undefined> {
    if (this.session) return undefined;
    const program: Program = readProgram(text, dialect);
    const session = (this.session = new Session(program.dialect, (output) => this.print(output)));
    const end = await load(session, program, askedGoals, {
      warn: (warning) => this.port.post({ kind: 'warning', warning }),
      prove: (goal: Term) =>
        this.drive(session, session.ask(goal, { maxRecordedSteps: 0, once: true }), false),
    });
    if (end) this.session = undefined;
    return end;
  }

  private async ask(session: Session, { goal, maxRecordedSteps }: Query): Promise<RunEnd> {
    if (!goal) return { kind: 'exhausted' };
    const read = readGoal(placed(goal), session.notation.readOptions);
    if ('problem' in read) return { kind: 'unreadable', problem: read.problem };
    const search = session.ask(read.term, { maxRecordedSteps });
    this.port.post({ kind: 'started', queryClass: search.queryClass, header: search.header });
    return this.drive(session, search, true);
  }

  private async drive(session: Session, search: Search, reportsSolutions: boolean): Promise<RunEnd> {
    while (!this.isStopping) {
      const interruption = await search.advance();
      const chunk = search.takeChunk();
      if (chunk) this.port.post({ kind: 'record', chunk });
      this.sendOutput();
      switch (interruption.kind) {
        case 'solution':
          if (reportsSolutions) this.sendSolution(search);
          if (search.stopsAtFirstProof) return { kind: 'proved' };
          if (--this.solutionsWanted <= 0) await this.wait('paused');
          break;
        case 'input':
          await this.wait('waitingForInput');
          break;
        case 'file':
        case 'timeSlice':
          break;
        case 'error':
          return { kind: 'error', error: reportError(interruption.thrown, session.notation) };
        case 'halt':
          return { kind: 'halted', code: interruption.code };
        case 'limit':
          return interruption;
        case 'exhausted':
          return { kind: 'exhausted' };
      }
      if (Date.now() - this.lastYield >= YIELD_INTERVAL) {
        await this.port.yieldToMessages();
        this.lastYield = Date.now();
      }
    }
    return { kind: 'stopped' };
  }

  private wait(kind: 'paused' | 'waitingForInput'): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      this.port.post({ kind });
    });
  }

  private sendSolution(search: Search): void {
    const bindings = search.answer();
    // An answer costs the server more than its text, which the constant stands for.
    this.count(bindings.reduce((sum, { value }) => sum + value.length, 20));
    this.port.post({ kind: 'solution', bindings });
  }

  private print(text: string): void {
    this.count(text.length);
    this.unsent += text;
    if (++this.writes <= EAGER_WRITES) this.sendOutput();
  }

  private count(characters: number): void {
    this.characters += characters;
    if (this.characters > MAX_OUTPUT) throw new LimitReached('output');
  }

  private sendOutput(): void {
    if (this.unsent !== '') this.port.post({ kind: 'output', text: this.unsent });
    this.unsent = '';
  }
}
