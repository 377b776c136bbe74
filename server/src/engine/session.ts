import pl, { type TauModule, type TauSession } from '#tau';
import type { Dialect } from '../protocol/basics';
import { builtInOf } from '../program/built-ins';
import type { Clause } from '../program/model';
import type { Term } from '../syntax/term';
import { nativeOf } from './built-ins';
import { ClauseStore } from './clause-store';
import { ConsoleInput } from './console';
import { Database } from './database';
import { Linker } from './linker';
import type { Namespace } from './machine/procedure';
import { LIBRARIES } from './modules';
import { attachRuntime, type Runtime } from './runtime';
import { dictionary, Notation } from './notation';
import { Search, type SearchOptions } from './search';
import type { StoredClause } from './stored-clause';
import type { Cell, Struct } from './terms/values';
import { LensThread } from './thread';

/** A Tau session that runs on our thread, with our built-ins and no way to reach its host. */
export class Session implements Runtime {
  readonly tau: TauSession = pl.create();
  readonly thread = new LensThread(this.tau);
  readonly notation: Notation;
  readonly linker: Linker;
  private readonly databases = new Map<TauModule, Database>();
  private readonly states = new Map<unknown, unknown>();
  private readonly input = new ConsoleInput();
  readonly store = new ClauseStore();

  constructor(
    dialect: Dialect,
    print: (text: string) => void,
    readonly noteChange: () => void = () => undefined,
  ) {
    const { tau, thread, store } = this;
    this.notation = new Notation(tau, dialect);
    this.linker = new Linker(thread, store, {
      nativeEntry: (name, arity, namespace) => {
        // Libraries are standard Prolog in either dialect.
        const native = nativeOf(name, arity, namespace.isVisible ? dialect : 'standard');
        return native && ((machine, args) => native({ machine, namespace, runtime: this }, ...args));
      },
      libraries: LIBRARIES,
      isOffered: (indicator) => builtInOf(indicator, dialect) !== undefined,
    });
    attachRuntime(this);

    tau.modules = Object.assign(dictionary<TauModule | undefined>(), tau.modules);
    for (const library of LIBRARIES) tau.modules[library.id] = library;
    tau.streams = dictionary(tau.streams);
    tau.file_system = { open: () => false };
    tau.standard_input.stream = this.input;
    tau.standard_output.stream = tau.standard_error.stream = {
      put: (text) => {
        thread.machine.recorder?.transferred('output', thread.machine.frame.scope, text);
        print(text);
        return true;
      },
      flush: () => true,
    };
  }

  databaseOf(namespace: Namespace): Database {
    const { modules } = this.tau;
    // Libraries are shared between sessions, so what is asserted from one goes to the program.
    const module = (namespace.isVisible ? modules[namespace.name] : undefined) ?? modules.user;
    let database = this.databases.get(module);
    if (!database) {
      database = new Database(module, this.store, this.linker, this.notation.dialect);
      this.databases.set(module, database);
    }
    return database;
  }

  get database(): Database {
    return this.databaseOf(this.linker.namespaceOf(this.tau.modules.user));
  }

  state<State>(create: () => State): State {
    if (!this.states.has(create)) this.states.set(create, create());
    return this.states.get(create) as State;
  }

  /** Throws a `PrologError` if the clause cannot be added. */
  consult({ kind, number, span, head, body }: Clause): void {
    const variables = new Map<string, Cell>();
    const headTerm = this.notation.fromSource(head, variables) as Struct;
    const bodyTerm = body && this.notation.fromSource(body, variables);
    const variableNames = new Map([...variables].map(([name, cell]) => [cell, name]));
    this.database.consult(headTerm, bodyTerm, { kind, number, span, body: body ?? undefined, variableNames });
  }

  /** Starts a search, which replaces the one before. */
  ask(goal: Term, options: SearchOptions): Search {
    const { user } = this.tau.modules;
    this.store.refresh();
    this.linker.unlinkAll();
    const program = (): StoredClause[] => this.store.clausesOf(user);
    return new Search(this.thread, this.notation, this.linker.namespaceOf(user), goal, options, program);
  }

  /** Null is the end of input. */
  supplyInput(text: string | null): void {
    const { recorder, frame } = this.thread.machine;
    if (text !== null) recorder?.transferred('input', frame.scope, text);
    this.input.supply(text);
  }
}
