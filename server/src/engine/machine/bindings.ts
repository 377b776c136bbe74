import { compareTops } from '../terms/compare';
import { PendingPairs } from '../terms/pairs';
import { Cell, deref, nextSerial, Num, Struct, type Value } from '../terms/values';
import { unboundVariables } from '../terms/variables';

/** Whether two bound terms agree in everything but their arguments. */
export function sameTop(left: Value, right: Value): boolean {
  if (left instanceof Struct) {
    return right instanceof Struct && left.id === right.id && left.args.length === right.args.length;
  }
  if (left instanceof Num) {
    return right instanceof Num && Object.is(left.value, right.value) && left.is_float === right.is_float;
  }
  return compareTops(left, right) === 0;
}

/** Unification, and the trail that undoes it. */
export class Bindings {
  readonly trail: Cell[] = [];
  /** Cells with delayed goals that were bound since the machine last looked. */
  readonly woken: Cell[] = [];
  /** Cells from this serial on are younger than every choice, so going back never needs to reset them. */
  boundary = 0;
  /** The record needs every binding. */
  trailsAll = false;
  /** The lowest that the trail has been since the recorder last read it. */
  lowWater = 0;
  /** The flag `occurs_check`. */
  checksOccurrence = false;

  bind(cell: Cell, value: Value): void {
    cell.value = value;
    if (cell.serial < this.boundary || this.trailsAll) this.trail.push(cell);
    if (cell.delayed !== null) this.woken.push(cell);
  }

  undoTo(height: number): void {
    const { trail } = this;
    while (trail.length > height) (trail.pop() as Cell).value = null;
    if (height < this.lowWater) this.lowWater = height;
  }

  /** Runs a test and undoes what it bound. */
  probe(test: () => boolean): boolean {
    const { boundary } = this;
    const height = this.trail.length;
    this.boundary = nextSerial();
    const waiting = this.woken.length;
    const result = test();
    this.woken.length = waiting;
    this.undoTo(height);
    this.boundary = boundary;
    return result;
  }

  /** From left to right. After a failure some bindings may remain, until the search goes back. */
  unify(first: Value, second: Value, checksOccurrence = this.checksOccurrence): boolean {
    let left = deref(first);
    let right = deref(second);
    let pairs: PendingPairs | undefined;
    for (;;) {
      if (left === right) {
        // Nothing to do.
      } else if (left instanceof Cell && !(right instanceof Cell && right.serial > left.serial)) {
        // Of two variables the older stays unbound, so a value is shown under its first name.
        if (checksOccurrence && unboundVariables(right).includes(left)) return false;
        this.bind(left, right);
      } else if (right instanceof Cell) {
        if (checksOccurrence && unboundVariables(left).includes(right)) return false;
        this.bind(right, left);
      } else if (!sameTop(left, right)) {
        return false;
      } else if (left instanceof Struct && left.args.length > 0) {
        (pairs ??= new PendingPairs()).addArguments(left, right as Struct);
      }
      if (!pairs || pairs.isEmpty) return true;
      left = deref(pairs.take());
      right = deref(pairs.take());
    }
  }
}
