// A clause's terms with its variables replaced by numbered slots, so that using it copies nothing unneeded.
import { Cell, deref, nextSerial, Struct, type Value } from '../terms/values';
import type { Bindings } from './bindings';

/** The values of a clause's variables in one use of it. */
export type Slots = (Value | undefined)[];

const NO_PATTERNS: readonly Pattern[] = [];

/** One class for the three forms keeps the hot loops below monomorphic. */
export class Pattern {
  private constructor(
    /** For a variable; otherwise -1. */
    readonly slot: number,
    /** For a part without slots. */
    readonly constant: Value | null,
    /** For a structure. */
    readonly name: string,
    readonly args: readonly Pattern[],
  ) {}

  /** A cell that `slotOf` lacks is a constant: it belongs to a goal that was built while running. */
  static of(term: Value, slotOf: ReadonlyMap<Cell, number>): Pattern {
    // The last argument is followed in a loop, so that a long list does not overflow the stack.
    const spine: Struct[] = [];
    while (term instanceof Struct && !term.ground && slotOf.size > 0) {
      spine.push(term);
      term = term.args.at(-1) as Value;
    }
    const slot = term instanceof Cell ? slotOf.get(term) : undefined;
    return spine.reduceRight(
      (last, { id, args }) =>
        new Pattern(-1, null, id, [...args.slice(0, -1).map((other) => Pattern.of(other, slotOf)), last]),
      new Pattern(slot ?? -1, slot === undefined ? term : null, '', NO_PATTERNS),
    );
  }
}

export function buildTerm(pattern: Pattern, slots: Slots): Value {
  if (pattern.slot >= 0) return (slots[pattern.slot] ??= new Cell());
  if (pattern.constant !== null) return pattern.constant;
  const root = new Array<Value>(pattern.args.length);
  let target = root;
  for (let current = pattern; ;) {
    const last = current.args.length - 1;
    for (let index = 0; index < last; index++)
      target[index] = buildTerm(current.args[index] as Pattern, slots);
    current = current.args[last] as Pattern;
    if (current.args.length === 0) {
      target[last] = buildTerm(current, slots);
      return new Struct(pattern.name, root, false);
    }
    const inner = new Array<Value>(current.args.length);
    target[last] = new Struct(current.name, inner, false);
    target = inner;
  }
}

export function buildArguments(patterns: readonly Pattern[], slots: Slots): Value[] {
  const args = new Array<Value>(patterns.length);
  for (let index = 0; index < args.length; index++) {
    args[index] = deref(buildTerm(patterns[index] as Pattern, slots));
  }
  return args;
}

export function matchTerm(pattern: Pattern, term: Value, slots: Slots, bindings: Bindings): boolean {
  for (;;) {
    term = deref(term);
    if (pattern.slot >= 0) {
      const known = slots[pattern.slot];
      if (known !== undefined) return bindings.unify(known, term);
      slots[pattern.slot] = term;
      return true;
    }
    if (pattern.constant !== null || term instanceof Cell)
      return bindings.unify(term, buildTerm(pattern, slots));
    const { args } = pattern;
    if (!(term instanceof Struct) || term.id !== pattern.name || term.args.length !== args.length)
      return false;
    const last = args.length - 1;
    for (let index = 0; index < last; index++) {
      if (!matchTerm(args[index] as Pattern, term.args[index] as Value, slots, bindings)) return false;
    }
    pattern = args[last] as Pattern;
    term = term.args[last] as Value;
  }
}

/** The position, from 1, of the first argument that does not match; 0 if all do. */
export function firstMismatch(
  patterns: readonly Pattern[],
  args: readonly Value[],
  slots: Slots,
  bindings: Bindings,
): number {
  for (let index = 0; index < patterns.length; index++) {
    if (!matchTerm(patterns[index] as Pattern, args[index] as Value, slots, bindings)) return index + 1;
  }
  return 0;
}

/** As `firstMismatch`, where an argument that would have to be bound does not match. */
export function firstUncovered(
  patterns: readonly Pattern[],
  args: readonly Value[],
  slots: Slots,
  bindings: Bindings,
): number {
  const { boundary } = bindings;
  const height = bindings.trail.length;
  bindings.boundary = nextSerial();
  const index = patterns.findIndex(
    (pattern, position) =>
      !matchTerm(pattern, args[position] as Value, slots, bindings) || bindings.trail.length > height,
  );
  bindings.boundary = boundary;
  return index + 1;
}
