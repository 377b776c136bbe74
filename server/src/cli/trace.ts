// How `run` and `trace` show a run.
import { basename } from 'node:path';
import { plainText } from '../messages/translator';
import { writeReport } from '../narration/report';
import { summarise } from '../narration/summary';
import { textLines } from '../narration/text-report';
import type { Language } from '../protocol/basics';
import { REPORT_FORMATS, type ReportFormat } from '../protocol/reports';
import type { Binding } from '../protocol/runs';
import type { Run } from '../runs/run';
import { complain, print } from './context';
import type { Presenter } from './run-goals';
import { runJson, statusOf, traceJson } from './run-json';
import type { SourceFile } from './source-file';

/** Turbo Prolog lists every variable of the goal, and a free one as `_`. */
function turboValues({ queryClass }: Run, bindings: readonly Binding[]): string[] {
  const values = new Map(bindings.map(({ name, value }) => [name, value]));
  return (queryClass?.namedVariables ?? []).map((name) => `${name}=${values.get(name) ?? '_'}`);
}

/** Keeps our lines apart from a line of output that the program has left open. */
export class Terminal {
  private isMidLine = false;
  private isEmpty = true;

  output(text: string): void {
    print(text);
    this.isMidLine = !text.endsWith('\n');
    this.isEmpty = false;
  }

  line(text: string): void {
    this.output(`${this.isMidLine ? '\n' : ''}${text}\n`);
  }

  endLine(): void {
    if (this.isMidLine) this.output('\n');
  }

  heading(run: Run, language: Language): void {
    this.line(`${this.isEmpty ? '' : '\n'}?- ${summarise(run, language).goal}.`);
  }

  solution(run: Run, index: number): void {
    const [bindings = [], delayed = []] = [run.solutions[index], run.delayed[index]];
    const values =
      run.dialect === 'turbo'
        ? turboValues(run, bindings)
        : bindings.map(({ name, value }) => `${name} = ${value}`);
    const parts = [...values, ...delayed];
    // For a query without variables the conclusion says it all.
    if (parts.length > 0 || run.queryClass?.namedVariables.length) this.line(parts.join(', ') || 'true');
  }

  conclusion(run: Run, file: SourceFile, language: Language): void {
    const { conclusion } = summarise(run, language);
    const status = statusOf(run);
    this.endLine();
    if (!conclusion) return;
    if (status === 'error' || status === 'limit')
      complain(file.prefixFor(conclusion.span) + plainText(conclusion.text));
    else if (run.goal) this.line(plainText(conclusion.text));
  }
}

export function runPresenter(language: Language, asJson: boolean): Presenter {
  if (asJson) return { maxRecordedSteps: 0, toJson: (run, file) => runJson(run, file, language) };
  const terminal = new Terminal();
  return {
    maxRecordedSteps: 0,
    onMessage: (run, message) => {
      if (message.kind === 'started') terminal.heading(run, language);
      if (message.kind === 'output') terminal.output(message.text);
      if (message.kind === 'solution') terminal.solution(run, run.solutions.length - 1);
    },
    onEnd: (run, file) => terminal.conclusion(run, file, language),
  };
}

export const TRACE_FORMATS = ['text', 'json', ...REPORT_FORMATS] as const;

export interface TraceView {
  readonly language: Language;
  readonly format: (typeof TRACE_FORMATS)[number];
  readonly maxSteps: number;
  readonly isBrief: boolean;
  readonly triesEveryClause: boolean;
}

export function tracePresenter(view: TraceView): Presenter {
  const { language, format, maxSteps } = view;
  const presenter: Omit<Presenter, 'maxRecordedSteps'> =
    format === 'json'
      ? { toJson: (run, file) => traceJson(run, file, language, maxSteps) }
      : format === 'text'
        ? textPresenter(view)
        : reportPresenter(view, format);
  return {
    ...presenter,
    maxRecordedSteps: maxSteps,
    onMessage: (run, message) => {
      if (message.kind === 'started') run.tryEveryClause(view.triesEveryClause);
      presenter.onMessage?.(run, message);
    },
  };
}

/** Standard output holds only the report, which has the program's output in it. */
function reportPresenter(view: TraceView, format: ReportFormat): Pick<Presenter, 'onEnd' | 'onAllEnded'> {
  return {
    onEnd: (run, file) => {
      if (['error', 'limit'].includes(statusOf(run))) new Terminal().conclusion(run, file, view.language);
    },
    onAllEnded: (runs, { text, path }) => {
      if (runs.some(({ goal, output }) => goal ?? output))
        print(writeReport(text, runs, { ...view, format, fileName: basename(path) }));
    },
  };
}

function textPresenter({ language, isBrief }: TraceView): Pick<Presenter, 'onMessage' | 'onEnd'> {
  const terminal = new Terminal();
  return {
    onMessage: (run, message) => {
      if (message.kind === 'started') {
        terminal.heading(run, language);
        terminal.line(plainText(summarise(run, language).queryClass ?? []));
      }
      // Output comes as it happens, since it may be a prompt.
      if (message.kind === 'output') terminal.output(message.text);
    },
    onEnd: (run, file) => {
      if (run.trace) {
        terminal.line('');
        for (const line of textLines(run.trace, language, isBrief)) terminal.line(line);
        terminal.line('');
      }
      const { recordingNote } = summarise(run, language);
      if (recordingNote) terminal.line(plainText(recordingNote));
      terminal.conclusion(run, file, language);
      for (const index of run.solutions.keys()) terminal.solution(run, index);
    },
  };
}
