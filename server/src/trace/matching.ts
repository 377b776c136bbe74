// Spells out a match that the record holds only as its result. It decides nothing: the record's result stands.
import { EMPTY_LIST, LIST_CELL, type TermShape } from '../syntax/term';
import { ANONYMOUS, type Moment } from './moment';

/** Pairs compared before the rest of a long match is left untold. */
const BUDGET = 200;
const TERM_LENGTH = 60;

export type Place =
  { readonly kind: 'argument'; readonly number: number } | { readonly kind: 'head' | 'tail' | 'whole' };

/** The matching rule that applies, or why none does. */
export type MatchRule =
  | 'constants'
  | 'structures'
  | 'lists'
  | 'identical'
  | 'names'
  | 'arities'
  | 'emptyList'
  | 'kinds'
  | 'unbound'
  | 'linked'
  | 'sameVariable'
  | 'anonymous'
  | 'anonymousVariable'
  | 'untold';

export interface Comparison {
  readonly rule: MatchRule;
  readonly place: Place;
  readonly depth: number;
  readonly holds: boolean;
  /** For the rules on variables, `left` is the variable. */
  readonly left: string;
  readonly right: string;
  /** Variables that are compared by the values that they have already. */
  readonly bound: readonly { readonly name: string; readonly value: string }[];
}

export class Matching {
  readonly comparisons: Comparison[] = [];
  /** The named variables that got a value or a link, in order. */
  readonly assigned: number[] = [];
  private budget = BUDGET;

  constructor(readonly moment: Moment) {}

  /** The comparison that failed. */
  get mismatch(): Comparison | undefined {
    return this.comparisons.findLast(({ holds }) => !holds);
  }

  /** `holds` is the recorded result. `writtenAs` names the variable that stands for `left` in the source. */
  compareTop(left: number, right: number, place: Place, holds: boolean, writtenAs?: string): void {
    const start = this.comparisons.length;
    this.budget = BUDGET;
    if (this.compare(left, right, place, 0, writtenAs) === holds && this.budget > 0) return;
    this.comparisons.length = start;
    const texts = { left: this.write(left), right: this.write(right) };
    this.comparisons.push({ rule: 'untold', place, depth: 0, holds, bound: [], ...texts });
  }

  private compare(first: number, second: number, place: Place, depth: number, writtenAs?: string): boolean {
    if (--this.budget <= 0) return true;
    const { moment, comparisons } = this;
    const [left, right] = [moment.deref(first), moment.deref(second)];
    const bound = [...this.boundVariable(first, writtenAs), ...this.boundVariable(second)];
    const tell = (rule: MatchRule, holds: boolean, a = left, b = right): boolean => {
      comparisons.push({ rule, place, depth, holds, left: this.write(a), right: this.write(b), bound });
      return holds;
    };
    if (moment.isVariable(left) || moment.isVariable(right)) return this.compareVariable(left, right, tell);

    const [a, b] = [moment.view(left), moment.view(right)];
    if (a.kind !== 'compound' && b.kind !== 'compound')
      return tell('constants', constantKey(a) === constantKey(b));
    if (a.kind !== 'compound' || b.kind !== 'compound')
      return tell(isList(a) && isList(b) ? 'emptyList' : 'kinds', false);
    if (a.name !== b.name) return tell('names', false);
    if (a.args.length !== b.args.length) return tell('arities', false);
    if (left === right) return tell('identical', true);

    const start = comparisons.length;
    tell(isList(a) ? 'lists' : 'structures', true);
    const holds = a.args.every((argument, index) => {
      const inner: Place = isList(a)
        ? { kind: index === 0 ? 'head' : 'tail' }
        : { kind: 'argument', number: index + 1 };
      return this.compare(argument, b.args[index] as number, inner, depth + 1);
    });
    const isPlain = ({ rule, bound }: Comparison): boolean =>
      bound.length === 0 && (rule === 'constants' || rule === 'identical');
    if (!holds || !comparisons.slice(start + 1).every(isPlain)) return holds;
    comparisons.length = start;
    return tell('identical', true);
  }

  private compareVariable(
    left: number,
    right: number,
    tell: (rule: MatchRule, holds: boolean, variable: number, other: number) => boolean,
  ): boolean {
    const { moment } = this;
    if (left === right) return tell('sameVariable', true, left, right);
    const isAnonymous = (term: number): boolean =>
      moment.isVariable(term) && moment.nameOf(term) === ANONYMOUS;
    // As in the engine, a variable of the clause gives way to one of the goal.
    const rightGivesWay = isAnonymous(right) || (moment.isVariable(right) && !isAnonymous(left));
    const [variable, other] = rightGivesWay ? [right, left] : [left, right];
    if (isAnonymous(variable)) {
      tell(moment.isVariable(other) ? 'anonymousVariable' : 'anonymous', true, variable, other);
    } else {
      tell(moment.isVariable(other) ? 'linked' : 'unbound', true, variable, other);
      this.assigned.push(variable);
    }
    moment.assumed.set(variable, other);
    return true;
  }

  private boundVariable(term: number, writtenAs?: string): Comparison['bound'] {
    const { moment } = this;
    const name = writtenAs ?? (moment.isVariable(term) ? moment.nameOf(term) : ANONYMOUS);
    return name === ANONYMOUS || moment.isVariable(moment.deref(term))
      ? []
      : [{ name, value: this.write(term) }];
  }

  private write(term: number): string {
    return this.moment.write(term, TERM_LENGTH, 999);
  }
}

function isList(shape: TermShape<number>): boolean {
  return shape.kind === 'compound'
    ? shape.name === LIST_CELL && shape.args.length === 2
    : shape.kind === 'atom' && shape.name === EMPTY_LIST;
}

function constantKey(shape: TermShape<number>): string {
  if (shape.kind === 'character') return `integer ${shape.text.codePointAt(0) ?? 0}`;
  return `${shape.kind} ${'name' in shape ? shape.name : 'text' in shape ? shape.text : shape.value}`;
}
