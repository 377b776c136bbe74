// Turbo Prolog's way to catch an error or an `exit`.
import { callGoal } from '../machine/call-goal';
import { refute } from '../machine/control';
import type { Thrown } from '../machine/interruption';
import type { Native } from '../runtime';
import { atomName, deref, integer, operands, Struct, type Value } from '../terms/values';
import { enterCatching } from './control';

/** The numbers of Turbo Prolog 2, by a name in the error's term. */
const ERROR_NUMBERS = new Map<string | undefined, number>([
  ['open_file', 1010],
  ['zero_divisor', 1014],
  ['device', 1018],
  ['instantiation_error', 1020],
  ['format_argument', 1025],
  ['source_sink', 1027],
  ['saved_fact', 1101],
  ['saved_term', 1101],
]);
const OTHER_ERROR = 1000;

function numberOf({ ball, haltCode }: Thrown): number {
  const formal = deref(operands(ball, 'error')?.[0] ?? ball);
  const parts: readonly Value[] = formal instanceof Struct ? [formal, ...formal.args] : [];
  const [known] = parts.flatMap((part) => ERROR_NUMBERS.get(atomName(deref(part))) ?? []);
  return haltCode ?? known ?? OTHER_ERROR;
}

/** After the handler has run, the call fails. */
export const trap: Native = ({ machine, namespace }, goal, code, handler) => {
  const height = machine.choices.length;
  enterCatching(machine, (raised) => {
    const { scope } = machine.enter(() => refute(machine, height, machine.frame.deferred));
    const number = integer(numberOf(raised));
    machine.recorder?.took('catch', scope, number);
    return machine.bindings.unify(code, number) && callGoal(machine, handler, namespace);
  });
  return callGoal(machine, goal, namespace);
};
