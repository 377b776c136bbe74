// A clause's terms with its variables replaced by numbered slots, so that using it copies nothing unneeded.
import { Cell, deref, nextSerial, Struct, type Value } from '../terms/values';
import type { Bindings } from './bindings';

/** The values of a clause's variables in one use of it. */
export type Slots = (Value | undefined)[];

/** For a term whose variables are all its own cells. */
export const NO_SLOTS: ReadonlyMap<Cell, number> = new Map();

const MAX_RECURSION = 16;
const NO_PATTERNS: readonly Pattern[] = [];

/** One class for the three forms keeps the hot loops below monomorphic. */
export class Pattern {
  /** Along the last arguments. */
  readonly depth: number;

  private constructor(
    /** For a variable; otherwise -1. */
    readonly slot: number,
    /** For a part without slots. */
    readonly constant: Value | null,
    /** For a structure. */
    readonly name: string,
    readonly args: readonly Pattern[],
  ) {
    this.depth = args.length === 0 ? 0 : (args.at(-1) as Pattern).depth + 1;
  }

  /** A cell that `slotOf` lacks is a constant: it belongs to a goal that was built while running. */
  static of(term: Value, slotOf: ReadonlyMap<Cell, number>): Pattern {
    // The last argument is followed in a loop, so that a long list does not overflow the stack.
    const spine: Struct[] = [];
    while (term.form === 'struct' && !term.ground && slotOf.size > 0) {
      spine.push(term);
      term = term.args.at(-1) as Value;
    }
    const slot = term.form === 'cell' ? slotOf.get(term) : undefined;
    return spine.reduceRight(
      (last, { id, args }) =>
        new Pattern(-1, null, id, [...args.slice(0, -1).map((other) => Pattern.of(other, slotOf)), last]),
      new Pattern(slot ?? -1, slot === undefined ? term : null, '', NO_PATTERNS),
    );
  }
}

export function buildTerm(pattern: Pattern, slots: Slots): Value {
  if (pattern.slot >= 0) return (slots[pattern.slot] ??= new Cell());
  return pattern.constant ?? buildStructure(pattern, slots);
}

function buildStructure(pattern: Pattern, slots: Slots): Struct {
  if (pattern.depth <= MAX_RECURSION)
    return new Struct(pattern.name, buildArguments(pattern.args, slots), false);
  // The last argument is followed in a loop, as a long list needs.
  const root = new Struct(pattern.name, buildArguments(pattern.args.slice(0, -1), slots), false);
  let open = root.args as Value[];
  let last = pattern.args.at(-1) as Pattern;
  for (; last.depth > MAX_RECURSION; last = last.args.at(-1) as Pattern) {
    const args = buildArguments(last.args.slice(0, -1), slots);
    open.push(new Struct(last.name, args, false));
    open = args;
  }
  open.push(buildTerm(last, slots));
  return root;
}

/** An array literal is several times cheaper than an array that is made empty and then filled. */
export function buildArguments(patterns: readonly Pattern[], slots: Slots): Value[] {
  if (patterns.length === 0) return [];
  const first = buildArgument(patterns[0] as Pattern, slots);
  if (patterns.length === 1) return [first];
  const second = buildArgument(patterns[1] as Pattern, slots);
  if (patterns.length === 2) return [first, second];
  const third = buildArgument(patterns[2] as Pattern, slots);
  if (patterns.length === 3) return [first, second, third];
  const args = [first, second, third, buildArgument(patterns[3] as Pattern, slots)];
  for (let index = 4; index < patterns.length; index++)
    args.push(buildArgument(patterns[index] as Pattern, slots));
  return args;
}

function buildArgument(pattern: Pattern, slots: Slots): Value {
  return deref(buildTerm(pattern, slots));
}

export function matchTerm(pattern: Pattern, term: Value, slots: Slots, bindings: Bindings): boolean {
  if (pattern.slot < 0) return matchConstructor(pattern, term, slots, bindings);
  const known = slots[pattern.slot];
  if (known !== undefined) return bindings.unify(known, term);
  slots[pattern.slot] = deref(term);
  return true;
}

function matchConstructor(pattern: Pattern, term: Value, slots: Slots, bindings: Bindings): boolean {
  for (;;) {
    if (pattern.constant !== null) return bindings.unify(term, pattern.constant);
    term = deref(term);
    if (term.form === 'cell') return bindings.assign(term, buildStructure(pattern, slots));
    const { args } = pattern;
    if (term.form !== 'struct' || term.id !== pattern.name || term.args.length !== args.length) return false;
    const last = args.length - 1;
    for (let index = 0; index < last; index++) {
      if (!matchTerm(args[index] as Pattern, term.args[index] as Value, slots, bindings)) return false;
    }
    pattern = args[last] as Pattern;
    term = term.args[last] as Value;
    if (pattern.slot >= 0) return matchTerm(pattern, term, slots, bindings);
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
