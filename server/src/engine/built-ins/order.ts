// Unification, and comparing and sorting by the standard order.
import { expectList, typeError } from '../errors';
import { callGoal } from '../machine/call-goal';
import type { CallContext, Native, Natives } from '../runtime';
import { compareTerms } from '../terms/compare';
import { atom, deref, list, operands, struct, type Value } from '../terms/values';
import { unboundVariables } from '../terms/variables';

export function sortedSet(items: Value[]): Value[] {
  const sorted = items.sort(compareTerms);
  return sorted.filter((item, index) => index === 0 || compareTerms(sorted[index - 1] as Value, item) !== 0);
}

function sortedByKey(items: Value[]): Value[] {
  const keyed = items.map((item) => {
    const pair = operands(item, '-');
    if (!pair) throw typeError('pair', item);
    return { item, key: pair[0] };
  });
  return keyed.sort((left, right) => compareTerms(left.key, right.key)).map(({ item }) => item);
}

function sorting(sort: (items: Value[]) => Value[]): Native {
  return ({ machine }, items, sorted) => machine.bindings.unify(sorted, list(sort(expectList(items))));
}

function doNotUnify({ machine, namespace }: CallContext, left: Value, right: Value): boolean {
  const { bindings } = machine;
  const unify = (): boolean => bindings.unify(left, right);
  if (!bindings.probe(unify)) return true;
  // A delayed goal that the bindings wake may still refuse them.
  const wakes = bindings.probe(() => unify() && bindings.woken.length > 0);
  return wakes && callGoal(machine, struct('\\+', [struct('=', [left, right])]), namespace.other('system'));
}

export const ORDER: Natives = {
  '=/2': ({ machine }, left, right) => machine.bindings.unify(left, right),
  '\\=/2': doNotUnify,
  'unify_with_occurs_check/2': ({ machine }, left, right) => machine.bindings.unify(left, right, true),
  'subsumes_term/2': ({ machine: { bindings } }, general, specific) => {
    const variables = unboundVariables(specific);
    const staysUnbound = (): boolean => {
      const values = variables.map(deref);
      return (
        unboundVariables(list(values)).filter((cell, index) => cell === values[index]).length ===
        values.length
      );
    };
    return bindings.probe(() => bindings.unify(general, specific) && staysUnbound());
  },
  '==/2': (_, left, right) => compareTerms(left, right) === 0,
  '\\==/2': (_, left, right) => compareTerms(left, right) !== 0,
  '@</2': (_, left, right) => compareTerms(left, right) < 0,
  '@>/2': (_, left, right) => compareTerms(left, right) > 0,
  '@=</2': (_, left, right) => compareTerms(left, right) <= 0,
  '@>=/2': (_, left, right) => compareTerms(left, right) >= 0,
  'compare/3': ({ machine }, order, left, right) =>
    machine.bindings.unify(order, atom('<=>'.charAt(compareTerms(left, right) + 1))),
  'sort/2': sorting(sortedSet),
  'msort/2': sorting((items) => items.sort(compareTerms)),
  'keysort/2': sorting(sortedByKey),
};
