import type { StoredClause } from '../stored-clause';
import { Cell, type Value } from '../terms/values';

type Key = string | number;

const NO_POSITIONS: readonly number[] = [];

/** Terms that could match share a key. Some that cannot share one too, so a hit must still be compared. */
function keyOf(term: Exclude<Value, Cell>): Key {
  return term.form === 'number' || term.form === 'bigInteger' ? term.value : term.id;
}

/** The first of the ascending positions that is at least `from`. */
function firstFrom(positions: readonly number[], from: number): number {
  let low = 0;
  let high = positions.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((positions[middle] as number) < from) low = middle + 1;
    else high = middle;
  }
  return low < positions.length ? (positions[low] as number) : Infinity;
}

/** The positions of a predicate's clauses, by what they have as one argument. */
export class ClauseIndex {
  private readonly byKey = new Map<Key, number[]>();
  /** The clauses that have a variable there. */
  private readonly general: number[] = [];

  constructor(private readonly argument: number) {}

  /** The position is before or after all the others. */
  add(clause: StoredClause, position: number): void {
    const term = clause.head.args[this.argument] as Value;
    const positions = term instanceof Cell ? this.general : this.byKey.get(keyOf(term));
    if (!positions) this.byKey.set(keyOf(term as Exclude<Value, Cell>), [position]);
    else if (position < (positions[0] ?? 0)) positions.unshift(position);
    else positions.push(position);
  }

  /** The first position from `from` on whose clause may match the term; Infinity if there is none. */
  next(term: Exclude<Value, Cell>, from: number): number {
    const keyed = firstFrom(this.byKey.get(keyOf(term)) ?? NO_POSITIONS, from);
    return Math.min(keyed, firstFrom(this.general, from));
  }
}
