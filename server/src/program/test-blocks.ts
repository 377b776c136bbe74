import { argumentsOf, indicatorOf, isCallable, type Term } from '../syntax/term';
import type { Clause, Program } from './model';
import { oncePer } from './once-per';

export type Unit = Extract<Term, { kind: 'atom' }>;

/** The clauses that stand in plunit blocks, in file order, each with the name of its block. */
export const unitsOf = oncePer(({ statements }: Program): ReadonlyMap<Clause, Unit> => {
  const units = new Map<Clause, Unit>();
  let unit: Unit | undefined;
  for (const statement of statements) {
    if (statement.kind !== 'directive') {
      if (unit) units.set(statement, unit);
    } else if (isCallable(statement.goal)) {
      const [name] = argumentsOf(statement.goal);
      if (statement.goal.name === 'begin_tests' && name?.kind === 'atom') unit = name;
      if (statement.goal.name === 'end_tests') unit = undefined;
    }
  }
  return units;
});

/** For a clause in a block: the name of the test, unless the clause is a helper. */
export function testLabelOf({ head }: Clause): Term | undefined {
  return ['test/1', 'test/2'].includes(indicatorOf(head)) ? argumentsOf(head)[0] : undefined;
}
