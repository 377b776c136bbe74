// Loads a file as a goal of the machine, so that its directives can read, wait, be stopped and load others.
import type { Clause, Directive } from '../../program/model';
import { operatorsDeclaredBy } from '../../program/operator-directives';
import { argumentsOf, indicatorOf, isCallable, type Term } from '../../syntax/term';
import { expectAtom } from '../errors';
import { proceed, type Instruction } from '../machine/machine';
import type { CallContext } from '../runtime';
import type { Value } from '../terms/values';
import { addClause } from './add-clause';
import { declarationsOf } from './declarations';
import { Conditions } from './conditions';
import { declareModule, defineOperators, importModule } from './declare-module';
import { guarded, proveDirective } from './directive';
import { loadedFilesOf, type LoadedFile } from './loaded-files';
import { readItems, type Item, type SourceText } from './source-items';
import { beginBlock, type TestBlock } from './test-blocks';

export class Loading {
  private items: Item[] = [];
  private position = 0;
  /** The block of tests that is being loaded, and the context to return to. */
  private tests: { readonly block: TestBlock; readonly outside: CallContext } | undefined;
  private readonly conditions = new Conditions();
  private readonly initializations: Pick<Directive, 'goal' | 'span'>[] = [];

  constructor(
    /** Its namespace changes when the file declares a module. */
    private context: CallContext,
    private readonly source: SourceText,
    private readonly record: LoadedFile,
    /** The offsets of `initialization` goals to leave out. */
    private readonly askedGoals: readonly number[] = [],
  ) {}

  /** The search goes on with its present continuation when the file is loaded. */
  start(): true {
    const { machine, namespace, runtime } = this.context;
    const { program, items } = readItems(this.source, runtime.notation);
    declarationsOf(runtime).add(program);
    runtime.notation.spelling.addFile(this.source.file, program);
    const database = runtime.databaseOf(namespace);
    for (const { name, arity, dynamic } of program.declarations) {
      if (dynamic && !database.isProtected(name, arity)) database.declareDynamic(name, arity);
    }
    const { lastNumber } = runtime.store;
    for (const item of this.source.file === undefined ? items : []) {
      if ('number' in item) lastNumber[item.kind] = Math.max(lastNumber[item.kind], item.number);
    }
    this.items = items;
    const { active } = loadedFilesOf(runtime);
    active.push(this.record);
    machine.enter(() => {
      active.pop();
      return proceed(machine);
    });
    machine.enter(this.next);
    return true;
  }

  private readonly next: Instruction = (machine) => {
    const item = this.items[this.position++];
    machine.next = this.next;
    if (!item) {
      this.leaveTests();
      const initialization = this.initializations.shift();
      if (!initialization) return proceed(machine);
      return proveDirective(this.context, initialization.goal, initialization.span);
    }
    if ((item.kind === 'directive' && this.conditions.take(this.context, item)) || this.conditions.isSkipping)
      return true;
    if (item.kind === 'problem') this.context.runtime.warn({ kind: 'syntax', problem: item.problem });
    else if (item.kind === 'directive') this.runDirective(item);
    else if (item.kind !== 'initialization') this.add(item);
    else if (!this.askedGoals.includes(item.span.start)) this.initializations.push(item);
    return true;
  };

  private add(clause: Clause): void {
    const { runtime } = this.context;
    const lowered = declarationsOf(runtime).lowerClause(clause);
    addClause(this.context, this.tests?.block.take(lowered, runtime) ?? lowered, this.record);
  }

  private enterTests([unit, options]: readonly Term[]): void {
    this.leaveTests();
    const outside = this.context;
    const name = expectAtom(outside.runtime.notation.fromSource(unit as Term, new Map()));
    this.tests = { block: beginBlock(outside, name, options), outside };
    this.context = { ...outside, namespace: this.tests.block.namespace };
  }

  private leaveTests(): void {
    this.context = this.tests?.outside ?? this.context;
    this.tests = undefined;
  }

  private runDirective({ goal, span }: Directive): void {
    const { machine, runtime } = this.context;
    const { notation } = runtime;
    const declared = operatorsDeclaredBy(goal);
    const before = notation.operators;
    machine.next = () => {
      // Operators from another file, or from a computed goal, change how the rest of this one reads.
      if (declared.length === 0 && notation.operators !== before) {
        this.items = readItems(this.source, notation).items.filter((item) => item.span.start >= span.end);
        this.position = 0;
      }
      return this.next(machine);
    };
    const indicator = isCallable(goal) ? indicatorOf(goal) : '';
    // What a module or a library exports is for queries too, which are read with the session's operators.
    if (indicator === 'module/2' || indicator.startsWith('use_module/')) defineOperators(runtime, declared);
    if (indicator === 'module/2')
      guarded(this.context, goal, span, () => this.enterModule(argumentsOf(goal)));
    else if (indicator === 'begin_tests/1' || indicator === 'begin_tests/2')
      guarded(this.context, goal, span, () => this.enterTests(argumentsOf(goal)));
    else if (indicator === 'end_tests/1') this.leaveTests();
    else proveDirective(this.context, goal, span);
  }

  private enterModule(declaration: readonly Term[]): void {
    const { runtime } = this.context;
    const [name, exports] = declaration.map((term) => runtime.notation.fromSource(term, new Map())) as [
      Value,
      Value,
    ];
    const module = (this.record.module = declareModule(this.context, name, exports));
    importModule(this.context, module);
    this.context = { ...this.context, namespace: runtime.linker.namespaceOf(module) };
    if (this.source.file === undefined) loadedFilesOf(runtime).mainModule = module;
  }
}
