import { builtInOf } from '../program/built-ins';
import type { Program } from '../program/model';
import { indicatorOf, type Callable } from '../syntax/term';
import { RELIED_ON } from './equivalents';
import { SUPPORT } from './support';

/** The program's own predicates, and their names in standard Prolog. */
export class Names {
  /** New names by old indicators. */
  readonly renamed = new Map<string, string>();
  private readonly own: ReadonlySet<string>;
  private readonly facts: ReadonlySet<string>;

  constructor({ predicates, declarations }: Program) {
    const declared = (wanted: typeof declarations): string[] =>
      wanted.map(({ name, arity }) => `${name}/${arity}`);
    this.own = new Set([...predicates.keys(), ...declared(declarations)]);
    this.facts = new Set(declared(declarations.filter(({ dynamic }) => dynamic)));
    for (const indicator of this.own) {
      if (!isTaken(indicator)) continue;
      let prefix = 'my_';
      while (this.own.has(prefix + indicator)) prefix += 'own_';
      this.renamed.set(indicator, prefix + nameIn(indicator));
    }
  }

  isOwn(term: Callable): boolean {
    return this.own.has(indicatorOf(term));
  }

  ofPredicate(name: string, arity: number): string {
    return this.renamed.get(`${name}/${arity}`) ?? name;
  }

  /** A fact of a database is data too, as in `assert`. */
  ofFunctor(name: string, arity: number): string {
    return this.facts.has(`${name}/${arity}`) ? this.ofPredicate(name, arity) : name;
  }
}

function isTaken(indicator: string): boolean {
  const name = nameIn(indicator);
  const builtIn = builtInOf(indicator, 'standard');
  return SUPPORT.has(name) || (builtIn !== undefined && (builtIn.iso || RELIED_ON.has(name)));
}

function nameIn(indicator: string): string {
  return indicator.slice(0, indicator.lastIndexOf('/'));
}
