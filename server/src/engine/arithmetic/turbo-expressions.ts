// The arithmetic of Turbo Prolog, where an expression is evaluated without `is`.
import { declarationsOf } from '../loading/declarations';
import type { Runtime } from '../runtime';
import { Cell, deref, integer, isNumeric, Struct, type Numeric, type Value } from '../terms/values';
import { evaluate } from './evaluate';
import { STANDARD_FUNCTIONS, type Binary, type Functions, type Unary } from './functions';

/** A real with a whole value is the integer. */
export function normal(number: Numeric): Numeric {
  return number.is_float && Number.isSafeInteger(number.value) ? integer(number.value) : number;
}

/** The dialect's names for functions, with the standard ones that they stand for. */
const UNARY_NAMES = { ln: 'log', log: 'log10', arctan: 'atan', trunc: 'truncate' };
const SHARED_UNARY = ['-', '+', 'abs', 'sqrt', 'exp', 'sin', 'cos', 'tan', 'round'];
const SHARED_BINARY = ['+', '-', '*', '/', 'div', 'mod'];

function unary(name: string): Unary {
  const apply = STANDARD_FUNCTIONS.unary.get(name) as Unary;
  return (x) => normal(apply(x));
}

function binary(name: string): Binary {
  const apply = STANDARD_FUNCTIONS.binary.get(name) as Binary;
  return (x, y) => normal(apply(x, y));
}

export const TURBO_FUNCTIONS: Functions = {
  constants: new Map(),
  unary: new Map([
    ...SHARED_UNARY.map((name) => [name, unary(name)] as const),
    ...Object.entries(UNARY_NAMES).map(([name, standard]) => [name, unary(standard)] as const),
  ]),
  binary: new Map(SHARED_BINARY.map((name) => [name, binary(name)])),
};

/** An operator always makes an expression. `log(X)` does not if it is a functor of the program's, or X is data. */
export function isExpression(runtime: Runtime, term: Value): boolean {
  if (!(term instanceof Struct)) return false;
  const { id, args } = term;
  if (args.length === 2) return TURBO_FUNCTIONS.binary.has(id);
  if (args.length !== 1 || !TURBO_FUNCTIONS.unary.has(id)) return false;
  if (id === '-' || id === '+') return true;
  const { functors, predicates } = declarationsOf(runtime);
  if (functors.has(term.indicator) || predicates.get(term.indicator)?.dynamic) return false;
  const operand = deref(args[0] as Value);
  return operand instanceof Cell || isNumeric(operand) || isExpression(runtime, operand);
}

/** Visual Prolog passes the value of an argument such as `N - 1`. */
export function evaluateArguments(runtime: Runtime, args: readonly Value[]): readonly Value[] {
  if (!args.some((argument) => isExpression(runtime, argument))) return args;
  return args.map((argument) =>
    isExpression(runtime, argument) ? evaluate(argument, TURBO_FUNCTIONS, runtime.thread) : argument,
  );
}
