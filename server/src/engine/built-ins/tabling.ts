import { BRANCH } from '../../trace/events';
import { domainError } from '../errors';
import { accountOf, type Account } from '../machine/cost-counters';
import type { Machine } from '../machine/machine';
import { beginStep } from '../machine/one-step';
import type { Entry } from '../machine/procedure';
import type { CallContext, Natives, Runtime } from '../runtime';
import { Tables, type Table } from '../tables';
import { allocations } from '../terms/allocations';
import { compareTerms } from '../terms/compare';
import { copyTerm } from '../terms/convert';
import { atomName, Cell, deref, Struct, struct, type Value } from '../terms/values';
import { declaredItems, predicateOf, type Named } from './indicators';
import { variantKey } from './variants';

/** For an argument with a mode: whether a new value replaces the one in the table, given their order. */
type Mode = (order: number) => boolean;

const MODES = new Map<string, Mode>([
  ['min', (order) => order < 0],
  ['max', (order) => order > 0],
  ['first', () => false],
  ['-', () => false],
  ['last', (order) => order !== 0],
]);

const createState = (): { tables: Tables; machine?: Machine } => ({ tables: new Tables() });

function tablesOf(runtime: Runtime, machine: Machine): Tables {
  const state = runtime.state(createState);
  if (state.machine !== machine) state.tables.abandonAll();
  state.machine = machine;
  return state.tables;
}

class TabledPredicate {
  private readonly account: Account;

  constructor(
    private readonly runtime: Runtime,
    private readonly predicate: Named,
    private readonly modes: readonly (Mode | undefined)[],
    private readonly clauses: Entry,
  ) {
    this.account = accountOf(predicate.name, predicate.arity, 'tabled');
  }

  readonly enter: Entry = (machine, args) => {
    const { name, database } = this.predicate;
    beginStep(machine, this.account, args);
    const tables = tablesOf(this.runtime, machine);
    const goal = struct(name, args);
    const table = tables.tableFor(`${database.module.id}:${this.keyOf(goal)}`);
    const answerFrom = (index: number): boolean => {
      const answer = table.answers[index];
      if (!answer) return false;
      if (table.state !== 'complete' || index + 1 < table.answers.length)
        machine.pushChoice(() => answerFrom(index + 1));
      return machine.bindings.unify(goal, copyTerm(answer));
    };
    if (tables.canReuse(table)) return answerFrom(0);

    tables.begin(table);
    const general = struct(
      name,
      args.map((argument, index) => (this.modes[index] ? new Cell() : argument)),
    );
    const runRound = (): boolean => {
      const { changes } = tables;
      machine.pushChoice(() => {
        if (!tables.needsAnotherRound(table, changes)) return answerFrom(0);
        machine.recorder?.branch(machine.frame.scope, machine.site, goal, BRANCH.tableRound);
        return runRound();
      }).onDiscard = () => tables.abandon(table);
      machine.enter(() => {
        const answer = copyTerm(general) as Struct;
        if (!this.add(table, answer)) return false;
        tables.changes++;
        machine.recorder?.took('collect', machine.frame.scope, answer);
        return false;
      });
      return this.clauses(machine, general.args);
    };
    return runRound();
  };

  /** False if the table knew as much already. */
  private add(table: Table, answer: Struct): boolean {
    const { answers, positions } = table;
    const key = this.keyOf(answer);
    const position = positions.get(key) ?? answers.length;
    const known = answers[position] as Struct | undefined;
    const isBetter = (index: number): boolean =>
      this.modes[index]?.(compareTerms(answer.args[index] as Value, known?.args[index] as Value)) ?? false;
    if (known && !answer.args.some((_, index) => isBetter(index))) return false;
    if (!known) allocations.watcher?.tableKey(table, key);
    positions.set(key, position);
    answers[position] = known
      ? struct(
          answer.id,
          answer.args.map((value, index) => (isBetter(index) ? value : (known.args[index] as Value))),
        )
      : answer;
    return true;
  }

  /** The same for terms that differ only in their variables' names, or in arguments with a mode. */
  private keyOf({ id, args }: Struct): string {
    const keyed = args.filter((_, index) => !this.modes[index]);
    return `${args.length}:${variantKey(struct(id, keyed))}`;
  }
}

function modeOf(term: Value): Mode | undefined {
  const name = atomName(deref(term));
  if (deref(term) instanceof Cell || name === 'index' || name === '+') return undefined;
  const mode = MODES.get(name ?? '');
  if (!mode) throw domainError('table_mode', term);
  return mode;
}

function declare(context: CallContext, specification: Value): boolean {
  const { runtime } = context;
  for (const item of declaredItems(context, specification)) {
    const { term, namespace } = item;
    const hasModes = term instanceof Struct && term.args.length > 0 && !['/', '//'].includes(term.id);
    const modes = hasModes ? term.args.map(modeOf) : [];
    const predicate = hasModes
      ? { database: runtime.databaseOf(namespace), name: term.id, arity: term.args.length }
      : predicateOf(runtime, item);
    const list = predicate.database.define(predicate.name, predicate.arity);
    runtime.linker.wrappers.set(
      list,
      (clauses) => new TabledPredicate(runtime, predicate, modes, clauses).enter,
    );
    runtime.linker.unlink(predicate.name, predicate.arity);
  }
  return true;
}

export const TABLING: Natives = {
  'table/1': declare,
  'abolish_all_tables/0': ({ machine, runtime }) => {
    tablesOf(runtime, machine).clear();
    return true;
  },
};
