import pl, { type TauSession } from '#tau';
import type { Dialect } from '../protocol/basics';
import type { Clause } from '../program/model';
import type { Term } from '../syntax/term';
import { createBuiltIns, LIBRARIES } from './built-ins';
import { ClauseStore } from './clause-store';
import { ConsoleInput } from './console';
import { Database } from './database';
import { Linker } from './linker';
import { dictionary, Notation } from './notation';
import { Search, type SearchOptions } from './search';
import type { StoredClause } from './stored-clause';
import type { Cell, Struct } from './terms/values';
import { LensThread } from './thread';

/** A Tau session that runs on our thread, with our built-ins and no way to reach its host. */
export class Session {
  readonly tau: TauSession = pl.create();
  readonly thread = new LensThread(this.tau);
  readonly notation: Notation;
  readonly database: Database;
  private readonly input = new ConsoleInput();
  private readonly store = new ClauseStore();
  private readonly linker: Linker;

  constructor(dialect: Dialect, print: (text: string) => void) {
    const { tau, thread, store } = this;
    this.notation = new Notation(tau, dialect);
    this.linker = new Linker(thread, store, (module) =>
      module.is_library ? builtIns.library : builtIns.program,
    );
    this.database = new Database(tau.modules.user, store, this.linker, dialect);
    const builtIns = createBuiltIns(thread, this.database, this.notation);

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
