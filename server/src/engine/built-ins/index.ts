import pl, { type TauBuiltIn } from '#tau';
import type { Database } from '../database';
import type { BuiltIns } from '../linker';
import type { Native, Natives } from '../machine/native';
import type { Notation } from '../notation';
import { crossing } from '../tau-bridge';
import type { LensThread } from '../thread';
import { ALL_SOLUTIONS } from './all-solutions';
import { ARITHMETIC } from './arithmetic';
import { clauseBuiltIns } from './clauses';
import { CONTROL } from './control';
import { INSPECTION } from './inspection';
import { LIBRARY } from './library';
import { ORDER } from './order';
import { readBuiltIns, writeBuiltIns } from './term-io';
import { TURBO } from './turbo';

/** Ours first, so that it can replace what Tau gets wrong. */
export const LIBRARIES = [LIBRARY, pl.modules.system, pl.modules.lists, pl.modules.random];

/** These work only with Tau's own stepping, or are about Tau rather than the program. */
const WITHHELD = new Set([
  'consult/1',
  'goal_expansion/2',
  'put_attr/3',
  'get_attr/3',
  'version/0',
  'license/0',
]);

/** Tau's own built-in, followed by a change to what we cache of the state that it sets. */
function observed(thread: LensThread, name: string, arity: number, update: () => void): Natives {
  const indicator = `${name}/${arity}`;
  const native: Native = ({ machine, namespace }, ...args) => {
    const succeeded = crossing(
      thread,
      name,
      pl.modules.system.rules[indicator] as TauBuiltIn,
      namespace,
    )(machine, args);
    update();
    return succeeded;
  };
  return { [indicator]: native };
}

/** What the user's program gets, and what libraries get: they are standard Prolog in either dialect. */
export function createBuiltIns(
  thread: LensThread,
  database: Database,
  notation: Notation,
): { program: BuiltIns; library: BuiltIns } {
  const standard: Natives = {
    ...CONTROL,
    ...ALL_SOLUTIONS,
    ...ORDER,
    ...INSPECTION,
    ...ARITHMETIC,
    ...clauseBuiltIns(database),
    ...readBuiltIns(thread.session, notation),
    ...writeBuiltIns(thread.session, notation),
    ...observed(thread, 'op', 3, () => notation.operatorsChanged()),
    ...observed(thread, 'set_prolog_flag', 2, () => thread.readFlags()),
  };
  const withNatives = (natives: Natives): BuiltIns => ({
    natives: new Map(Object.entries(natives)),
    libraries: LIBRARIES,
    withheld: WITHHELD,
  });
  const library = withNatives(standard);
  return {
    program: notation.dialect === 'turbo' ? withNatives({ ...standard, ...TURBO }) : library,
    library,
  };
}
