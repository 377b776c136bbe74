// What `=` and the comparisons mean in Turbo Prolog and Visual Prolog.
import { evaluateOperand } from '../arithmetic/evaluate';
import { STANDARD_FUNCTIONS, type Binary, type Functions, type Unary } from '../arithmetic/functions';
import { instantiationError } from '../errors';
import type { CallContext, Native, Natives } from '../runtime';
import { compareNumbers, compareTerms } from '../terms/compare';
import { Cell, deref, integer, isNumeric, Struct, type Numeric, type Value } from '../terms/values';

/** A real with a whole value is the integer. */
function normal(number: Numeric): Numeric {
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

const FUNCTIONS: Functions = {
  constants: new Map(),
  unary: new Map([
    ...SHARED_UNARY.map((name) => [name, unary(name)] as const),
    ...Object.entries(UNARY_NAMES).map(([name, standard]) => [name, unary(standard)] as const),
  ]),
  binary: new Map(SHARED_BINARY.map((name) => [name, binary(name)])),
};

/** An operator always makes an expression. `log(X)` does if X is a number or one; otherwise it is data. */
function isExpression(term: Value): boolean {
  if (!(term instanceof Struct)) return false;
  const [first, second] = term.args.map(deref);
  if (!first || term.args.length > 2) return false;
  if (second) return FUNCTIONS.binary.has(term.id);
  return (
    FUNCTIONS.unary.has(term.id) && (['-', '+'].includes(term.id) || isNumeric(first) || isExpression(first))
  );
}

function valueOf(context: CallContext, operand: Value): Value {
  return isExpression(operand) ? evaluateOperand(context, operand, FUNCTIONS) : operand;
}

function comparison(holds: (order: number) => boolean): Native {
  return (context, left, right) => {
    const x = valueOf(context, left);
    const y = valueOf(context, right);
    if (x instanceof Cell || y instanceof Cell) throw instantiationError();
    return holds(isNumeric(x) && isNumeric(y) ? compareNumbers(x, y) : compareTerms(x, y));
  };
}

export const TURBO: Natives = {
  '=/2': (context, left, right) =>
    context.machine.bindings.unify(valueOf(context, left), valueOf(context, right)),
  '<>/2': comparison((order) => order !== 0),
  '></2': comparison((order) => order !== 0),
  '</2': comparison((order) => order < 0),
  '>/2': comparison((order) => order > 0),
  '<=/2': comparison((order) => order <= 0),
  '>=/2': comparison((order) => order >= 0),
  'free/1': (_, term) => term instanceof Cell,
  'bound/1': (_, term) => !(term instanceof Cell),
};
