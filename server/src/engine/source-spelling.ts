// How a Turbo program spells what its reader has given one form: names, strings, constants, `and` and `or`.
import { mapSubterms } from '../program/map-term';
import type { Program } from '../program/model';
import type { GoalText, Span } from '../protocol/basics';
import { isPlainName } from '../syntax/characters';
import { indicatorOf, isCallable, type Callable, type Term } from '../syntax/term';
import { nameSpanOf, subtermsOf } from '../syntax/term-parts';

const CONNECTIVE_WORDS = new Map([
  [',', 'and'],
  [';', 'or'],
]);
const WORD = /^[\p{L}_][\p{L}\p{N}_]*$/u;
/** A longer text is no name, and is left to the writer, which cuts it short. */
const LONGEST = 100;

export class SourceSpelling {
  private readonly programs = new Map<string | undefined, Program>();
  private query: { readonly goal: Required<GoalText>; readonly term: Term } | undefined;

  /** `file` is absent for the main file. */
  addFile(file: string | undefined, program: Program): void {
    if (program.dialect === 'turbo') this.programs.set(file, program);
  }

  setQuery(goal: Required<GoalText>, term: Term): void {
    this.query = { goal, term };
  }

  /** By indicator, the text of each name that the program never writes as the writer would. */
  names(): Map<string, string> {
    const spellings = new Map<string, string>();
    const plain = new Set<string>();
    for (const sentence of this.sentences()) {
      for (const term of subtermsOf(sentence)) {
        if (!isCallable(term)) continue;
        const indicator = indicatorOf(term);
        const text = this.nameText(term);
        if (text === term.name) plain.add(indicator);
        else if (text !== undefined && !spellings.has(indicator)) spellings.set(indicator, text);
      }
    }
    for (const indicator of plain) spellings.delete(indicator);
    return spellings;
  }

  /** The goal with its literals and constants as variables that are named by their text, for the writer. */
  restored(goal: Term): Term {
    // Visual Prolog 7 keeps its constants, and has terms that stand for no text.
    if (this.programs.get(undefined)?.isVip7 !== false) return goal;
    return mapSubterms(goal, (term) => {
      const text = this.textOf(term.span);
      const isAsWritten =
        term.kind === 'compound' ? WORD.test(text) : term.kind !== 'variable' && text !== '';
      // The end of a list has the span of its bracket.
      const isNil = term.kind === 'atom' && term.name === '[]' && !WORD.test(text);
      return isAsWritten && !isNil ? { kind: 'variable', name: text, span: term.span } : term;
    });
  }

  private *sentences(): Generator<Term> {
    for (const { statements } of this.programs.values()) {
      for (const statement of statements) {
        if (statement.kind === 'directive') continue;
        yield statement.head;
        if (statement.body) yield statement.body;
      }
    }
    if (this.query && this.programs.size > 0) yield this.query.term;
  }

  /** Undefined if the text there is something else, such as a constant. */
  private nameText(term: Callable): string | undefined {
    const text = this.textOf(nameSpanOf(term));
    const { name } = term;
    if (text === name || text.toLowerCase() === CONNECTIVE_WORDS.get(name)) return text;
    if (!isPlainName(name)) return undefined;
    // `string::format` is a function, which runs as `format` with its arguments in another order.
    const member = name === 'format' ? text : text.replace(/^\w+::/, '');
    return member.toLowerCase() === name.toLowerCase() || text === `"${name}"` ? text : undefined;
  }

  private textOf({ start, end, file }: Span): string {
    if (end - start > LONGEST) return '';
    const goal = this.query?.goal;
    if (goal && start < 0) return goal.text.slice(start - goal.offset, end - goal.offset);
    return this.programs.get(file)?.text.slice(start, end) ?? '';
  }
}
