// Testing a term's type, taking it apart and copying it.
import { EMPTY_LIST } from '../../syntax/term';
import { domainError, expectAtom, expectInteger, expectList, instantiationError, typeError } from '../errors';
import { LimitReached, MAX_ARITY, MAX_TERM_DEPTH } from '../limits';
import { tryEach } from '../machine/attempts';
import type { CallContext, Natives } from '../runtime';
import { copyTerm } from '../terms/convert';
import { atom, atomName, Cell, integer, isInteger, isNumeric, list, NO_VALUES } from '../terms/values';
import { Struct, struct, Text, unconsAll, type Value } from '../terms/values';
import { cyclicVariables, unboundVariables } from '../terms/variables';

function isCompound(term: Value): boolean {
  return term instanceof Struct && term.args.length > 0;
}

function freshCells(count: number, limit: number): Cell[] {
  if (count < 0) throw domainError('not_less_than_zero', integer(count));
  if (count > limit) throw new LimitReached('memory');
  return Array.from({ length: count }, () => new Cell());
}

function compose(name: Value, args: readonly Value[]): Value {
  if (name instanceof Cell) throw instantiationError();
  if (isCompound(name)) throw typeError('atomic', name);
  if (args.length > 0 && !(name instanceof Struct)) throw typeError('callable', name);
  return args.length === 0 ? name : struct(expectAtom(name), args);
}

function decompose(term: Value): { name: Value; args: readonly Value[] } {
  return term instanceof Struct ? { name: atom(term.id), args: term.args } : { name: term, args: NO_VALUES };
}

function length({ machine }: CallContext, items: Value, count: Value): boolean {
  const { bindings } = machine;
  const { items: known, tail } = unconsAll(items);
  const wanted = count instanceof Cell ? undefined : expectInteger(count);
  if (wanted !== undefined && wanted < 0) throw domainError('not_less_than_zero', count);
  if (atomName(tail) === EMPTY_LIST) return bindings.unify(count, integer(known.length));
  if (!(tail instanceof Cell)) throw typeError('list', items);
  return tryEach(
    machine,
    Math.max(known.length, wanted ?? 0),
    wanted ?? Infinity,
    (total) =>
      bindings.unify(tail, list(freshCells(total - known.length, MAX_TERM_DEPTH))) &&
      bindings.unify(count, integer(total)),
  );
}

export const INSPECTION: Natives = {
  'var/1': (_, term) => term instanceof Cell,
  'nonvar/1': (_, term) => !(term instanceof Cell),
  'atom/1': (_, term) => (atomName(term) ?? EMPTY_LIST) !== EMPTY_LIST,
  'number/1': (_, term) => isNumeric(term),
  'integer/1': (_, term) => isInteger(term),
  'float/1': (_, term) => isNumeric(term) && term.is_float,
  'string/1': (_, term) => term instanceof Text,
  'atomic/1': (_, term) => !(term instanceof Cell) && !isCompound(term),
  'compound/1': (_, term) => isCompound(term),
  'callable/1': (_, term) => term instanceof Struct && atomName(term) !== EMPTY_LIST,
  'is_list/1': (_, term) => atomName(unconsAll(term).tail) === EMPTY_LIST,
  'ground/1': (_, term) => unboundVariables(term).length === 0,
  'acyclic_term/1': (_, term) => cyclicVariables(term).size === 0,
  'functor/3': ({ machine: { bindings } }, term, name, arity) => {
    if (term instanceof Cell)
      return bindings.unify(term, compose(name, freshCells(expectInteger(arity), MAX_ARITY)));
    const parts = decompose(term);
    return bindings.unify(name, parts.name) && bindings.unify(arity, integer(parts.args.length));
  },
  'arg/3': ({ machine }, position, term, argument) => {
    if (!isCompound(term)) throw typeError('compound', term);
    const { args } = term as Struct;
    const first = position instanceof Cell ? 1 : expectInteger(position);
    return tryEach(machine, first, position instanceof Cell ? args.length : first, (index) => {
      const found = args[index - 1];
      return (
        !!found && machine.bindings.unify(position, integer(index)) && machine.bindings.unify(argument, found)
      );
    });
  },
  '=../2': ({ machine: { bindings } }, term, parts) => {
    if (term instanceof Cell) {
      const [name, ...args] = expectList(parts);
      if (!name) throw domainError('non_empty_list', parts);
      return bindings.unify(term, compose(name, args));
    }
    const { name, args } = decompose(term);
    return bindings.unify(parts, list([name, ...args]));
  },
  'copy_term/2': ({ machine }, term, copy) => machine.bindings.unify(copy, copyTerm(term)),
  'term_variables/2': ({ machine }, term, variables) =>
    machine.bindings.unify(variables, list(unboundVariables(term))),
  'length/2': length,
};
