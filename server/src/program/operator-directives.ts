import { operatorsIn } from '../syntax/default-operators';
import type { Operator, OperatorType } from '../syntax/operators';
import { argumentsOf, indicatorOf, isCallable, type Term } from '../syntax/term';
import { elementsOf, joinedBy, operandOf, operandsOf } from '../syntax/term-parts';

const TYPES: readonly OperatorType[] = ['xfx', 'xfy', 'yfx', 'fy', 'fx', 'xf', 'yf'];

/** Without these, every constraint of a valid program would be a syntax error. */
const CLPFD_OPERATORS = operatorsIn([
  [760, 'yfx', '#<==>'],
  [750, 'xfy', '#==>'],
  [750, 'yfx', '#<=='],
  [740, 'yfx', '#\\/'],
  [730, 'yfx', '#\\'],
  [720, 'yfx', '#/\\'],
  [710, 'fy', '#\\'],
  [700, 'xfx', '#> #< #>= #=< #= #\\= in ins in_set'],
  [450, 'xfx', '..'],
]);

/** The operators that a directive declares. A faulty declaration is left for the run to report. */
export function operatorsDeclaredBy(directive: Term): Operator[] {
  return joinedBy(directive, ',').flatMap((goal) => {
    if (!isCallable(goal)) return [];
    const [first, second] = argumentsOf(goal);
    if (indicatorOf(goal) === 'module/2')
      return (second && elementsOf(second))?.flatMap(operatorsOfCall) ?? [];
    const library = goal.name === 'use_module' && first ? operandOf(first, 'library') : undefined;
    const name = library && joinedBy(library, '/').at(-1);
    return name?.kind === 'atom' && name.name === 'clpfd' ? CLPFD_OPERATORS : operatorsOfCall(goal);
  });
}

function operatorsOfCall(goal: Term): Operator[] {
  if (!isCallable(goal) || indicatorOf(goal) !== 'op/3') return [];
  const [priority, typeName, names] = argumentsOf(goal);
  const type = TYPES.find((candidate) => typeName?.kind === 'atom' && typeName.name === candidate);
  if (!type || !names || priority?.kind !== 'integer' || priority.value < 0n || priority.value > 1200n)
    return [];
  return (elementsOf(names) ?? [names]).flatMap((qualified) => {
    const name = operandsOf(qualified, ':')?.[1] ?? qualified;
    return name.kind === 'atom' && name.name !== ','
      ? [{ name: name.name, priority: Number(priority.value), type }]
      : [];
  });
}
