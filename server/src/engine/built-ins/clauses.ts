// Looking up, adding and removing clauses.
import { EMPTY_LIST, LIST_CELL } from '../../syntax/term';
import type { Database } from '../database';
import {
  expectAtom,
  expectCallable,
  expectInteger,
  indicatorTerm,
  permissionError,
  typeError,
} from '../errors';
import { unqualified } from '../machine/call-goal';
import type { Machine } from '../machine/machine';
import type { CallContext, Native, Natives } from '../machine/native';
import { firstMismatch, matchTerm, Pattern, type Slots } from '../machine/patterns';
import { nextCandidate, type RunnableClause } from '../machine/resolution';
import { copyTerm } from '../terms/convert';
import { atomName, deref, operands, TRUE, type Struct, type Value } from '../terms/values';

function partsOf({ namespace }: CallContext, clause: Value): { head: Struct; body: Value } {
  const { term } = unqualified(clause, namespace);
  const [head, body] = operands(term, ':-') ?? [term, TRUE];
  return { head: expectCallable(unqualified(head, namespace).term), body: deref(body) };
}

function matches({ bindings }: Machine, clause: RunnableClause, head: Struct, body?: Value): boolean {
  const slots: Slots = [];
  if (firstMismatch(clause.headPatterns, head.args, slots, bindings) !== 0) return false;
  return !body || matchTerm(Pattern.of(clause.body ?? TRUE, clause.slotOf), body, slots, bindings);
}

/** Tries the clauses that there are now, the next one whenever the search comes back. */
function eachClause(
  machine: Machine,
  clauses: readonly RunnableClause[],
  head: Struct,
  attempt: (clause: RunnableClause) => boolean,
): boolean {
  const end = clauses.length;
  const [first] = head.args.map(deref);
  const tryFrom = (index: number): boolean => {
    if (index >= end) return false;
    const following = nextCandidate(clauses, index + 1, end, first);
    if (following < end) machine.pushChoice(() => tryFrom(following));
    return attempt(clauses[index] as RunnableClause);
  };
  return tryFrom(nextCandidate(clauses, 0, end, first));
}

/** The predicates of `a/1, b/2` or `[a/1, b//0]`. */
function indicatorsOf(context: CallContext, specification: Value): [string, number][] {
  const { term } = unqualified(specification, context.namespace);
  const several = operands(term, ',') ?? operands(term, LIST_CELL);
  if (several) return several.flatMap((part) => indicatorsOf(context, part));
  if (atomName(term) === EMPTY_LIST) return [];
  const nonterminal = operands(term, '//');
  const [name, arity] = nonterminal ?? operands(term, '/') ?? [];
  if (!name || !arity) throw typeError('predicate_indicator', term);
  return [
    [
      expectAtom(unqualified(name, context.namespace).term),
      expectInteger(deref(arity)) + (nonterminal ? 2 : 0),
    ],
  ];
}

export function clauseBuiltIns(database: Database): Natives {
  const asserting =
    (isFirst: boolean): Native =>
    (context, term) => {
      const { head, body } = partsOf(context, copyTerm(term));
      const clause = database.assert(head, atomName(body) === 'true' ? null : body, isFirst);
      context.machine.recorder?.asserted(context.machine.frame.scope, clause, isFirst);
      return true;
    };
  const forEachPredicate =
    (action: (name: string, arity: number, machine: Machine) => unknown): Native =>
    (context, specification) => {
      for (const [name, arity] of indicatorsOf(context, specification)) action(name, arity, context.machine);
      return true;
    };
  const noteRemoved = ({ recorder, frame }: Machine, clauses: readonly RunnableClause[]): true => {
    for (const clause of clauses) recorder?.retracted(frame.scope, clause);
    return true;
  };

  return {
    'assert/1': asserting(false),
    'assertz/1': asserting(false),
    'asserta/1': asserting(true),
    'retract/1': (context, term) => {
      const { machine } = context;
      const { head, body } = partsOf(context, term);
      const list = database.findDynamic(head.id, head.args.length);
      const retract = (clause: RunnableClause): boolean =>
        matches(machine, clause, head, body) && noteRemoved(machine, list?.remove(clause) ? [clause] : []);
      return eachClause(machine, list?.clauses ?? [], head, retract);
    },
    'retractall/1': ({ machine, namespace }, term) => {
      const head = expectCallable(unqualified(term, namespace).term);
      const list = database.ensureDynamic(head.id, head.args.length);
      return noteRemoved(
        machine,
        list.removeAll((clause) => machine.bindings.probe(() => matches(machine, clause, head))),
      );
    },
    'abolish/1': forEachPredicate((name, arity, machine) =>
      noteRemoved(machine, database.findDynamic(name, arity)?.removeAll(() => true) ?? []),
    ),
    'clause/2': ({ machine, namespace }, term, body) => {
      const head = expectCallable(unqualified(term, namespace).term);
      const list = database.find(head.id, head.args.length);
      if (!list && database.isProtected(head.id, head.args.length)) {
        throw permissionError('access', 'private_procedure', indicatorTerm(head.id, head.args.length));
      }
      return eachClause(machine, list?.clauses ?? [], head, (clause) => matches(machine, clause, head, body));
    },
    'dynamic/1': forEachPredicate((name, arity) => database.declareDynamic(name, arity)),
    'discontiguous/1': forEachPredicate((name, arity) => database.define(name, arity)),
    'multifile/1': forEachPredicate((name, arity) => database.define(name, arity)),
  };
}
