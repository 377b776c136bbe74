// What is a mistake in a program may be the point of a plunit test.
import type { Clause, Program } from '../program/model';
import { coveredBy } from '../syntax/covered-by';
import { argumentsOf, indicatorOf, isCallable } from '../syntax/term';
import { elementsOf } from '../syntax/term-parts';
import type { Problem } from './problem';

/** The codes that foretell an error or a failure of a goal. */
const FORETELLING = new Set<Problem['code']>([
  'unbound-in-arithmetic',
  'unknown-predicate',
  'wrong-arity',
  'static-predicate-modified',
  'self-assignment',
  'unevaluated-argument',
]);
const EXPECTING_TROUBLE = new Set(['throws', 'error', 'fail', 'false']);

/** `problems` must be in file order. */
export function withoutTestAlarms(problems: Problem[], { statements }: Program): Problem[] {
  const inBlocks: Clause[] = [];
  const homes = new Map<string, Set<object | undefined>>();
  let block: object | undefined;
  for (const each of statements) {
    if (each.kind !== 'directive') {
      if (block) inBlocks.push(each);
      homes.set(indicatorOf(each.head), (homes.get(indicatorOf(each.head)) ?? new Set()).add(block));
    } else if (isCallable(each.goal) && each.goal.name === 'begin_tests') block = each;
    else if (isCallable(each.goal) && each.goal.name === 'end_tests') block = undefined;
  }
  const within = (isMeant: (clause: Clause) => boolean): ((offset: number) => boolean) =>
    coveredBy(inBlocks.filter(isMeant).map(({ span }) => span));
  const isIntended = within(expectsTrouble);
  // Each test runs alone, and a block's predicate is not the one of that name outside it.
  const standsAlone = within(({ head }) => head.name === 'test' || homes.get(indicatorOf(head))?.size !== 1);
  return problems.filter(({ code, span: { start } }) =>
    code === 'unreachable-clause' ? !standsAlone(start) : !(FORETELLING.has(code) && isIntended(start)),
  );
}

function expectsTrouble({ head }: Clause): boolean {
  const options = indicatorOf(head) === 'test/2' ? argumentsOf(head)[1] : undefined;
  const listed = options ? (elementsOf(options) ?? [options]) : [];
  return listed.some((option) => isCallable(option) && EXPECTING_TROUBLE.has(option.name));
}
