// Measures lists, cyclic ones too.
import { EMPTY_LIST, LIST_CELL } from '../../syntax/term';
import { natural } from '../arithmetic/numbers';
import { expectList, typeError, type PrologError } from '../errors';
import { LimitReached, MAX_TERM_DEPTH } from '../limits';
import { tryEach } from '../machine/attempts';
import type { CallContext, Natives } from '../runtime';
import { atom, atomName, Cell, deref, integer, list, operands, type Value } from '../terms/values';

/** The number of list cells, and what follows them. A cyclic list ends at one of its own cells. */
function measure(term: Value): { length: number; tail: Value } {
  let tail = deref(term);
  let landmark = tail;
  let length = 0;
  for (let cell = operands(tail, LIST_CELL); cell; cell = operands(tail, LIST_CELL)) {
    tail = deref(cell[1]);
    if (tail === landmark) break;
    // The landmark moves at every power of two, so it comes to lie on the cycle, and stays for a full round.
    if ((++length & (length - 1)) === 0) landmark = tail;
  }
  return { length, tail };
}

/** A ball is copied, and a cyclic term cannot be, so a cyclic list is cut short with `...`. */
function notAList(term: Value): PrologError {
  const { length, tail } = measure(term);
  if (!operands(tail, LIST_CELL)) return typeError('list', term);
  const items: Value[] = [];
  for (
    let cell = operands(term, LIST_CELL);
    cell && items.length <= length;
    cell = operands(deref(cell[1]), LIST_CELL)
  )
    items.push(cell[0]);
  return typeError('list', list(items, atom('...')));
}

export function expectFiniteList(term: Value): Value[] {
  if (operands(measure(term).tail, LIST_CELL)) throw notAList(term);
  return expectList(term);
}

export function freshCells(count: number, limit: number): Cell[] {
  if (count > limit) throw new LimitReached('memory');
  return Array.from({ length: count }, () => new Cell());
}

function length({ machine }: CallContext, items: Value, count: Value): boolean {
  const { bindings } = machine;
  const { length: known, tail } = measure(items);
  const wanted = count instanceof Cell ? undefined : Number(natural(count));
  if (atomName(tail) === EMPTY_LIST) return bindings.unify(count, integer(known));
  if (!(tail instanceof Cell)) throw notAList(items);
  if (tail === count) return false;
  return tryEach(
    machine,
    Math.max(known, wanted ?? 0),
    wanted ?? Infinity,
    (total) =>
      bindings.unify(tail, list(freshCells(total - known, MAX_TERM_DEPTH))) &&
      bindings.unify(count, integer(total)),
  );
}

export const LIST_LENGTH: Natives = {
  'is_list/1': (_, term) => atomName(measure(term).tail) === EMPTY_LIST,
  'length/2': length,
};
