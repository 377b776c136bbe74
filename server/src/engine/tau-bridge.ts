// Calls one of Tau's built-ins, and continues with the states that it leaves on the thread.
import pl, { type TauBuiltIn, type TauState } from '#tau';
import { LimitReached } from './limits';
import { PrologError, thrown } from './errors';
import { callGoal } from './machine/call-goal';
import { InputNeeded, tryEach, withInput } from './machine/native';
import type { Entry, Namespace } from './machine/procedure';
import { fromTau, substitute } from './terms/convert';
import { Struct, type Cell } from './terms/values';
import type { LensThread } from './thread';

export function crossing(thread: LensThread, name: string, builtIn: TauBuiltIn, home: Namespace): Entry {
  return (machine, args) =>
    withInput(machine, () => {
      // Tau knows nothing of bindings, and tells variables apart by name.
      const cells = new Map<string, Cell>();
      const goal = substitute(new Struct(name, args, false), (cell) => {
        cells.set(cell.id, cell);
        return cell;
      });
      const states = statesAfter(thread, builtIn, goal as Struct);
      return tryEach(machine, 0, states.length - 1, (index) => {
        const { error, goal: rest } = states[index] as TauState;
        if (!rest) return true;
        const next = fromTau(rest, new Map(cells)) as Struct;
        if (error) throw thrown(next.args[0] ?? next);
        return callGoal(machine, next, home);
      });
    });
}

function statesAfter(thread: LensThread, builtIn: TauBuiltIn, goal: Struct): TauState[] {
  const height = thread.points.length;
  try {
    builtIn(thread, new pl.type.State(goal), goal);
    return thread.points.slice(height).reverse();
  } catch (error) {
    if (error instanceof InputNeeded || error instanceof LimitReached || error instanceof RangeError)
      throw error;
    // Some of Tau's built-ins crash on arguments that they should refuse.
    throw new PrologError((context) => pl.error.domain('arguments', goal, context));
  } finally {
    thread.points.length = height;
  }
}
