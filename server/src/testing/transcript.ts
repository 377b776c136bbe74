// Reads the answers of a top level as people copy them into comments.
import { lineEndAt } from '../syntax/lines';
import { readBinding, type ShownBinding, type Vocabulary } from './read-binding';

export interface Transcript {
  /** The first solutions, each with the variables that are shown. */
  readonly solutions: readonly (readonly ShownBinding[])[];
  /** How many solutions there are in all, if it says so. */
  readonly count?: number;
  /** The error that follows the solutions: the name of its term, or `resource_error` for a full stack. */
  readonly error?: string;
  /** The lines that the program prints. */
  readonly printed: readonly string[];
  /** How many of those come before the first answer. */
  readonly printedFirst: number;
  /** Where its last answer ends in the text. */
  readonly end: number;
}

export interface Asked extends Vocabulary {
  /** If not, text among the answers is prose, and the answers below it may be about something else. */
  readonly mayPrint: boolean;
}

const REMARK = String.raw`[ \t]*(?:(?:%|//|<-).*)?(?=\r?\n|$)`;
const LEAD_IN =
  /[ \t]*(?:%+|[-=]+>)?(?:\s*(?:expected|answer|result|ответ|результат|respuesta|resultado):(?=\s*$|\s*\S+\s*=|\s*(?:true|false|yes|no)\b))?/imy;
const VERDICT = new RegExp(String.raw`(true|yes|false|no)(?=[ \t]*[;?]|(?:[ \t]*\.)?${REMARK})`, 'iy');
const COUNT = new RegExp(String.raw`(no|\d{1,9}) solutions?\.?(?=${REMARK})`, 'iy');
/** `;` asks for more, and `?` is the prompt for it in GNU Prolog and SICStus. */
const SEPARATOR = /[ \t]*(?:\?[ \t]*(?:;|a\b)?|;|,|\.(?!\.))?/y;
const ELLIPSIS = /\.{3}|…|etc\b/y;
const ERROR = /(?:ERROR:|uncaught exception:).*/y;
const TIMING = /%|[\d,]+ inferences, /y;
const SPACE = /\s*/y;

const ERRORS: readonly (readonly [string, RegExp])[] = [
  ['instantiation_error', /instantiat/],
  ['type_error', /type.error|is not a function/i],
  ['domain_error', /domain.error/i],
  ['existence_error', /existence_error|(?:unknown|undefined) procedure/i],
  ['evaluation_error', /evaluation.error|zero_divisor/],
  ['permission_error', /permission/],
  ['resource_error', /out of \w+ stack|stack limit/i],
];

/** `text` starts just after the goal and its full stop. Undefined if it does not start with answers. */
export function readTranscript(text: string, asked: Asked): Transcript | undefined {
  return new TranscriptReader(text, asked).read();
}

class TranscriptReader {
  private at = 0;
  private end = 0;
  private readonly solutions: ShownBinding[][] = [];
  /** Those of the last solution. One that comes again starts the next. */
  private readonly names = new Set<string>();
  private readonly printed: string[] = [];
  private printedFirst = 0;
  /** Lines that count as printed only if an answer follows. */
  private pending: string[] = [];
  /** What followed the last answer. */
  private last: 'more' | 'comma' | 'fullStop' | 'nothing' = 'more';
  private count: number | undefined;
  private error: string | undefined;

  constructor(
    private readonly text: string,
    private readonly asked: Asked,
  ) {}

  read(): Transcript | undefined {
    this.take(LEAD_IN);
    while (this.readItem());
    const { solutions, printed, printedFirst, error, end } = this;
    const count = this.count ?? (this.last === 'fullStop' ? solutions.length : undefined);
    return end > 0 ? { solutions, count, error, printed, printedFirst, end } : undefined;
  }

  /** False when the transcript is over. */
  private readItem(): boolean {
    const lineBreaks = (this.take(SPACE)?.[0] ?? '').split('\n').length - 1;
    if (this.at >= this.text.length || this.take(ELLIPSIS)) return false;
    const isAfterGap = lineBreaks > 1;
    const wantsMore = this.last === 'more';
    if (isAfterGap && this.last === 'fullStop') return false;

    const count = this.take(COUNT)?.[1];
    if (count !== undefined) {
      this.count = Number(count) || this.solutions.length;
      return this.finish();
    }
    const verdict = this.take(VERDICT)?.[1];
    if (verdict !== undefined) return this.addVerdict(verdict.toLowerCase());
    if (wantsMore && this.takeError()) return this.finish();
    const binding = (wantsMore || !isAfterGap) && readBinding(this.text, this.at, this.asked);
    if (binding && this.isAnswer(binding)) return this.addBinding(binding);
    return this.passText(lineBreaks);
  }

  private addVerdict(word: string): boolean {
    if (word === 'false' || word === 'no') {
      this.count = this.solutions.length;
    } else if (this.last === 'more' && (word === 'true' || this.solutions.length === 0)) {
      this.solutions.push([]);
      this.takeSeparator();
      if (word === 'yes') this.last = 'nothing';
      this.accept();
      return word === 'true';
    } else if (this.last !== 'fullStop') this.last = 'nothing';
    this.take(/\./y);
    return this.finish();
  }

  private takeError(): boolean {
    const { at } = this;
    const line = this.take(ERROR)?.[0] ?? '';
    this.error = ERRORS.find(([, wording]) => wording.test(line))?.[0];
    if (!this.error) this.at = at;
    return this.error !== undefined;
  }

  /** A wrong name is a mistake to report, unless the line may be the program's own output. */
  private isAnswer({ name }: ShownBinding): boolean {
    const { variables, mayPrint } = this.asked;
    return variables.has(name) || name.startsWith('_') || (variables.size > 0 && !mayPrint);
  }

  private addBinding(binding: ShownBinding): boolean {
    const current = this.solutions.at(-1);
    if (current && this.last !== 'more' && !this.names.has(binding.name)) current.push(binding);
    else {
      this.solutions.push([binding]);
      this.names.clear();
    }
    this.names.add(binding.name);
    this.at = binding.end;
    this.takeSeparator();
    return this.accept();
  }

  private takeSeparator(): void {
    const separator = this.take(SEPARATOR)?.[0] ?? '';
    const isTurbo = this.asked.dialect === 'turbo';
    // SWI-Prolog leaves a space before the full stop when the user declines further solutions.
    if (separator === '.' && !isTurbo) this.last = 'fullStop';
    else if (/[;a]/.test(separator)) this.last = 'more';
    else this.last = separator.includes(',') ? 'comma' : 'nothing';
    if (separator.trim() === '') this.at -= separator.length;
  }

  private passText(lineBreaks: number): boolean {
    const isTiming = this.matches(TIMING);
    const start = this.at;
    this.at = lineEndAt(this.text, start);
    const line = this.text.slice(start, this.at).trim();
    if (this.last === 'comma') {
      // A goal that still waits, such as `dif(X, a)`.
      if (!line.endsWith(',')) this.last = line.endsWith(';') ? 'more' : 'nothing';
      return true;
    }
    // A remark beside the goal or an answer.
    if (lineBreaks === 0 || isTiming) return true;
    // A solution that is only a constraint, such as `X in 1..3 ;`, cannot be compared.
    if (line.endsWith(' ;')) return false;
    const isPlaceForOutput = this.last === 'more' || this.asked.dialect === 'turbo';
    const isSetApart = lineBreaks > 1 && this.pending.length === 0;
    this.pending.push(line);
    return this.asked.mayPrint && isPlaceForOutput && !isSetApart;
  }

  private accept(): true {
    for (const line of this.pending) this.printed.push(line);
    if (this.end === 0) this.printedFirst = this.printed.length;
    this.pending = [];
    this.end = this.at;
    return true;
  }

  private finish(): false {
    this.accept();
    return false;
  }

  private matches(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.matches(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }
}
