// `=` and the comparisons, each of which is several predicates in standard Prolog.
import type { Compound, Term } from '../syntax/term';
import type { Scope } from './context';
import { operationText } from './layout';
import { isNumeric } from './sorts';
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
    const char = goal.args.find(isChar);
    const code = goal.args.find((side) => isNumeric(sorts.of(side)));
    if (!char || !code) return related(scope, goal, '=', dataText);
    if (char.kind === 'variable' && code.kind === 'variable')
      return scope.call('char_code', dataText(scope, char), dataText(scope, code));
    const wanted = code.kind === 'variable' ? 'integer' : 'char';
    return related(scope, goal, '=', (_, side) => dataText(scope, side, wanted));
  }
  if (['integer', 'float', 'character'].includes(other.kind) || file.signatures.isExpression(other))
    return related(scope, goal, '=:=', arithmeticText);
  if (isChar(other)) return scope.call('char_code', dataText(scope, other), dataText(scope, expression));
  if (expression === right && !sorts.mayBeWholeReal(expression))
    return related(scope, goal, 'is', arithmeticText);
  return evaluation(scope, dataText(scope, other), expression);
}

function related(scope: Scope, goal: Compound, operator: string, textOf: typeof arithmeticText): string {
  const sides = goal.args.map((side) => textOf(scope, side));
  return operationText(scope.file, goal, operator, sides);
}
