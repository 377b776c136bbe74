// `=` and the comparisons, each of which is several predicates in standard Prolog.
import type { Compound, Term } from '../syntax/term';
import { quoteText } from '../syntax/write-atomic';
import type { Scope } from './context';
import { isNumber } from './expressions';
import { operationText } from './layout';
import { arithmeticText, dataText, evaluation } from './terms';

interface Comparison {
  readonly ofNumbers: string;
  readonly ofText: string;
  /** The added predicate that looks at the values. */
  readonly ofEither: string;
}

const DIFFERENT: Comparison = { ofNumbers: '=\\=', ofText: '\\==', ofEither: 'differs' };
const COMPARISONS = new Map<string, Comparison>([
  ['<', { ofNumbers: '<', ofText: '@<', ofEither: 'less_than' }],
  ['>', { ofNumbers: '>', ofText: '@>', ofEither: 'greater_than' }],
  ['<=', { ofNumbers: '=<', ofText: '@=<', ofEither: 'at_most' }],
  ['>=', { ofNumbers: '>=', ofText: '@>=', ofEither: 'at_least' }],
  ['<>', DIFFERENT],
  ['><', DIFFERENT],
]);
/** Students carry these over from standard Prolog. */
const STANDARD_ARITHMETIC = new Set(['is', '=<', '=:=', '=\\=']);

/** Undefined if the goal is not a relation. */
export function relationText(scope: Scope, goal: Compound): string | undefined {
  const [left, right] = goal.args;
  if (!left || !right || goal.args.length > 2) return undefined;
  if (goal.name === '=') return equationText(scope, goal, left, right);
  if (STANDARD_ARITHMETIC.has(goal.name)) return related(scope, goal, goal.name, arithmeticText);
  if (['\\=', '==', '\\=='].includes(goal.name)) return related(scope, goal, goal.name, dataText);
  const comparison = COMPARISONS.get(goal.name);
  if (!comparison) return undefined;
  const sorts = goal.args.map((side) => scope.sorts.of(side));
  if (sorts.includes('integer') || sorts.includes('real'))
    return related(scope, goal, comparison.ofNumbers, arithmeticText);
  if (sorts.some(Boolean)) return related(scope, goal, comparison.ofText, dataText);
  return scope.call(comparison.ofEither, dataText(scope, left), dataText(scope, right));
}

function equationText(scope: Scope, goal: Compound, left: Term, right: Term): string {
  const { sorts, file } = scope;
  const isChar = (term: Term): boolean => sorts.of(term) === 'char';
  const [expression, other] = file.signatures.isExpression(right) ? [right, left] : [left, right];
  if (expression.kind !== 'compound' || !file.signatures.isExpression(expression)) {
    const asCharacter = (_: Scope, side: Term): string =>
      side.kind === 'integer' && side.value >= 0 && side.value <= 0xffff
        ? quoteText(String.fromCharCode(Number(side.value)), "'")
        : dataText(scope, side);
    return related(scope, goal, '=', isChar(left) || isChar(right) ? asCharacter : dataText);
  }
  if (isNumber(other) || other.kind === 'character' || file.signatures.isExpression(other))
    return related(scope, goal, '=:=', arithmeticText);
  if (isChar(other)) return scope.call('char_code', dataText(scope, other), dataText(scope, expression));
  if (expression === right && !sorts.mayBeWholeReal(expression))
    return related(scope, goal, 'is', arithmeticText);
  return evaluation(scope, dataText(scope, other), expression);
}

function related(scope: Scope, goal: Compound, operator: string, textOf: typeof dataText): string {
  const sides = goal.args.map((side) => textOf(scope, side));
  return operationText(scope.file, goal, operator, sides);
}
