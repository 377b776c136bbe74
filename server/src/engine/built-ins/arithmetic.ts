import { evaluateOperand } from '../arithmetic/evaluate';
import { STANDARD_FUNCTIONS } from '../arithmetic/functions';
import { exact } from '../arithmetic/numbers';
import { expectInteger, instantiationError, typeError } from '../errors';
import { tryEach } from '../machine/attempts';
import type { Native, Natives } from '../runtime';
import { compareNumbers } from '../terms/compare';
import { atomName, Cell, integer, isInteger, type Numeric, type Value } from '../terms/values';

function comparison(holds: (order: number) => boolean): Native {
  return (context, left, right) => {
    const x = evaluateOperand(context, left, STANDARD_FUNCTIONS);
    const y = evaluateOperand(context, right, STANDARD_FUNCTIONS);
    // NaN is neither less than, equal to nor greater than any number.
    return holds(Number.isNaN(x.value) || Number.isNaN(y.value) ? NaN : compareNumbers(x, y));
  };
}

function expectExact(term: Value): bigint {
  if (!isInteger(term)) throw typeError('integer', term);
  return exact(term as Numeric);
}

function expectNatural(term: Value): bigint {
  const value = expectExact(term);
  if (value < 0n) throw typeError('not_less_than_zero', term);
  return value;
}

export const ARITHMETIC: Natives = {
  'is/2': (context, result, expression) =>
    context.machine.bindings.unify(result, evaluateOperand(context, expression, STANDARD_FUNCTIONS)),
  '=:=/2': comparison((order) => order === 0),
  '=\\=/2': comparison((order) => order !== 0),
  '</2': comparison((order) => order < 0),
  '>/2': comparison((order) => order > 0),
  '=</2': comparison((order) => order <= 0),
  '>=/2': comparison((order) => order >= 0),
  'succ/2': ({ machine: { bindings } }, number, next) => {
    if (number instanceof Cell && next instanceof Cell) throw instantiationError();
    const after = next instanceof Cell ? undefined : expectNatural(next);
    if (!(number instanceof Cell)) return bindings.unify(next, integer(expectNatural(number) + 1n));
    return !!after && bindings.unify(number, integer(after - 1n));
  },
  'between/3': ({ machine }, low, high, number) => {
    const first = expectExact(low);
    const last = ['inf', 'infinite'].includes(atomName(high) ?? '') ? undefined : expectExact(high);
    if (!(number instanceof Cell))
      return expectExact(number) >= first && expectExact(number) <= (last ?? Infinity);
    const start = expectInteger(low);
    return tryEach(machine, 0, last === undefined ? Infinity : Number(last - first), (offset) => {
      const isSmall = Number.isSafeInteger(start) && Number.isSafeInteger(start + offset);
      return machine.bindings.unify(number, integer(isSmall ? start + offset : first + BigInt(offset)));
    });
  },
};
