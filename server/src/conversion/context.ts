import type { CONVERSION_MESSAGES } from '../messages/conversion';
import type { Translator } from '../messages/translator';
import type { Program } from '../program/model';
import { variablesOf, type Term } from '../syntax/term';
import { Names } from './names';
import { Signatures } from './signatures';
import { Sorts } from './sorts';
import { Source } from './source';

/** What all the clauses of one conversion share. */
export class FileContext {
  readonly source: Source;
  readonly names: Names;
  readonly signatures: Signatures;
  /** The names in the goals that the conversion has written itself. */
  readonly called = new Set<string>();
  /** The lines of each thing that was not carried over. */
  readonly omissions = new Map<string, Set<number>>();

  constructor(
    readonly program: Program,
    readonly messages: Translator<keyof typeof CONVERSION_MESSAGES>,
  ) {
    this.source = new Source(program.text);
    this.names = new Names(program);
    this.signatures = new Signatures(program);
  }

  omit(what: string, offset: number): void {
    this.omissions.set(what, (this.omissions.get(what) ?? new Set<number>()).add(this.source.lineOf(offset)));
  }
}

/** One clause or goal while it is being converted. */
export class Scope {
  readonly sorts: Sorts;
  private readonly taken: Set<string>;
  private readonly results = new Map<string, string>();
  private preparations: string[] = [];

  /** `prefix` starts each new variable; `_` keeps it out of a query's answers. */
  constructor(
    readonly file: FileContext,
    terms: readonly Term[],
    private readonly prefix = '',
  ) {
    this.sorts = new Sorts(file.signatures, terms);
    for (const { name, span } of this.sorts.mixed)
      file.omit(file.messages.text('characterAndNumber', { name }), span.start);
    this.taken = new Set(terms.flatMap(variablesOf).map(({ name }) => name));
  }

  /** The reader names the variable that holds a function's result as the call was written. */
  variable(name: string): string {
    if (/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name)) return name;
    const word = /^_?‹(?:\w+::)?(\p{Ll}[\p{L}\d_]*)(?:\(|›)/u.exec(name)?.[1] ?? 'value';
    const given = this.results.get(name) ?? this.newVariable(word.charAt(0).toUpperCase() + word.slice(1));
    this.results.set(name, given);
    return given;
  }

  runFirst(goal: string): void {
    this.preparations.push(goal);
  }

  /** Has a goal run first, and gives the new variable that it binds. */
  prepare(stem: string, goalFor: (variable: string) => string): string {
    const variable = this.newVariable(stem);
    this.runFirst(goalFor(variable));
    return variable;
  }

  /** The goals that `write` prepares, and then its result. */
  withPreparations(write: () => string): string[] {
    const outer = this.preparations;
    const goals: string[] = (this.preparations = []);
    const last = write();
    this.preparations = outer;
    return [...goals, last];
  }

  call(name: string, ...args: readonly string[]): string {
    this.file.called.add(name);
    return `${name}(${args.join(', ')})`;
  }

  private newVariable(stem: string): string {
    let variable = this.prefix + stem;
    for (let number = 1; this.taken.has(variable); number++) variable = `${this.prefix}${stem}${number}`;
    this.taken.add(variable);
    return variable;
  }
}
