// What the declaration of a fact means for the goals that add it.
import type { Declaration } from '../program/model';
import { argumentsOf, indicatorOf, isCallable, type Callable } from '../syntax/term';
import { DEFAULT_DATABASE } from '../syntax/turbo-declarations';
import { quoteAtom } from '../syntax/write-atomic';
import type { FileContext, Scope } from './context';

const ADDING = /^(?:assert[az]?|consult|file::consult)\/[12]$/;

/** Matches any fact of the predicate. */
export function patternOf({ names }: FileContext, { name, arity }: Declaration): string {
  const functor = quoteAtom(names.ofPredicate(name, arity));
  return arity === 0 ? functor : `${functor}(${Array<string>(arity).fill('_').join(', ')})`;
}

/** A new `single` fact replaces the old one, and a second `determ` fact is an error. */
export function makeRoom(scope: Scope, goal: Callable): void {
  const { file } = scope;
  const [fact, store] = argumentsOf(goal);
  if (!fact || !ADDING.test(indicatorOf(goal))) return;
  const limited = file.program.declarations.filter(
    ({ dynamic, determinism }) => dynamic && (determinism === 'single' || determinism === 'determ'),
  );
  const isAssert = goal.name.startsWith('assert');
  if (isAssert && isCallable(fact)) {
    const own = limited.find(({ name, arity }) => `${name}/${arity}` === indicatorOf(fact));
    if (own)
      scope.runFirst(
        scope.call(own.determinism === 'single' ? 'retractall' : 'expect_no_fact', patternOf(file, own)),
      );
    return;
  }
  // Which facts are added is known only when the program runs.
  const wanted = store?.kind === 'atom' ? store.name.toLowerCase() : DEFAULT_DATABASE;
  for (const { name, arity, database } of limited) {
    if (database === wanted || (isAssert && !store))
      file.omit(file.messages.text('onlyOneFact', { predicate: `${name}/${arity}` }), goal.span.start);
  }
}
