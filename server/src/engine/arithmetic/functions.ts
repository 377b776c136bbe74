// The evaluable functions, with SWI-Prolog's results.
import { evaluationError, typeError } from '../errors';
import { compareNumbers } from '../terms/compare';
import { integer, Num, type Numeric } from '../terms/values';
import { bitLength, exact, expectBits, float, floatFrom, onIntegers, rounded } from './numbers';

export type Unary = (x: Numeric) => Numeric;
export type Binary = (x: Numeric, y: Numeric) => Numeric;

export interface Functions {
  readonly constants: ReadonlyMap<string, () => Numeric>;
  readonly unary: ReadonlyMap<string, Unary>;
  readonly binary: ReadonlyMap<string, Binary>;
}

function mixed(small: (x: number, y: number) => number, big: (x: bigint, y: bigint) => bigint): Binary {
  const whole = onIntegers(big, small);
  return (x, y) => (x.is_float || y.is_float ? floatFrom(small(x.value, y.value), x, y) : whole(x, y));
}

function dividing(big: (x: bigint, y: bigint) => bigint, small?: (x: number, y: number) => number): Binary {
  return onIntegers((x, y) => {
    if (y === 0n) throw evaluationError('zero_divisor');
    return big(x, y);
  }, small);
}

export function real(compute: (x: number) => number): Unary {
  return (x) => floatFrom(compute(x.value), x);
}

function logarithm(compute: (x: number) => number): Unary {
  return (x) => {
    if (x.value < 0 || (x.value === 0 && !x.is_float)) throw evaluationError('undefined');
    return floatFrom(compute(x.value), x);
  };
}

const bigModulo = (x: bigint, y: bigint): bigint => ((x % y) + y) % y;
const smallModulo = (x: number, y: number): number => (x % y !== 0 && x < 0 !== y < 0 ? (x % y) + y : x % y);
const remainder = dividing(
  (x, y) => x % y,
  (x, y) => x % y,
);
const quotient = dividing(
  (x, y) => x / y,
  (x, y) => (x - (x % y)) / y,
);

const divide: Binary = (x, y) => {
  if (!x.is_float && !y.is_float && y.value !== 0 && remainder(x, y).value === 0) return quotient(x, y);
  if (y.value === 0) throw evaluationError(x.value === 0 ? 'undefined' : 'zero_divisor');
  return floatFrom(x.value / y.value, x, y);
};

/** `^` refuses a fraction of two integers, where `**` gives a float. */
function power(allowsFraction: boolean): Binary {
  return (x, y) => {
    if (x.value === 0 && y.value < 0) throw evaluationError('zero_divisor');
    if (x.is_float || y.is_float) return floatFrom(x.value ** y.value, x, y);
    if (Math.abs(x.value) <= 1) return integer(y.value === 0 ? 1 : x.value ** (exact(y) % 2n === 0n ? 2 : 1));
    if (y.value < 0 && allowsFraction) return float(x.value ** y.value);
    if (y.value < 0) throw typeError('float', x);
    expectBits((bitLength(exact(x)) - 1) * y.value);
    return integer(exact(x) ** exact(y));
  };
}

function shiftLeft(x: bigint, y: bigint): bigint {
  if (x !== 0n) expectBits(Number(y));
  return x << y;
}

function greatestCommonDivisor(x: bigint, y: bigint): bigint {
  while (y !== 0n) [x, y] = [y, x % y];
  return x < 0n ? -x : x;
}

const negate: Unary = (x) =>
  x instanceof Num ? (x.is_float ? new Num(-x.value, true) : integer(-x.value)) : integer(-x.exact);
const round = rounded((x) => Math.sign(x) * Math.round(Math.abs(x)));
const arcTangent: Binary = (y, x) => float(Math.atan2(y.value, x.value));
const naturalLogarithm = logarithm(Math.log);

export const STANDARD_FUNCTIONS: Functions = {
  constants: new Map<string, () => Numeric>([
    ['pi', () => float(Math.PI)],
    ['e', () => float(Math.E)],
    ['inf', () => new Num(Infinity, true)],
    ['nan', () => new Num(NaN, true)],
    ['epsilon', () => float(Number.EPSILON)],
    ['random_float', () => float(Math.random())],
  ]),
  unary: new Map<string, Unary>([
    ['-', negate],
    ['+', (x) => x],
    ['abs', (x) => (x.value < 0 || Object.is(x.value, -0) ? negate(x) : x)],
    ['sign', (x) => new Num(Math.sign(x.value), x.is_float)],
    ['\\', (x) => integer(~exact(x))],
    ['float', real((x) => x)],
    ['integer', round],
    ['round', round],
    ['truncate', rounded(Math.trunc)],
    ['floor', rounded(Math.floor)],
    ['ceiling', rounded(Math.ceil)],
    ['float_integer_part', (x) => (x.is_float ? float(Math.trunc(x.value)) : x)],
    ['float_fractional_part', (x) => (x.is_float ? float(x.value - Math.trunc(x.value)) : integer(0))],
    ['log', naturalLogarithm],
    ['log2', logarithm(Math.log2)],
    ['log10', logarithm(Math.log10)],
    ...(
      [
        'sqrt',
        'exp',
        'sin',
        'cos',
        'tan',
        'asin',
        'acos',
        'atan',
        'sinh',
        'cosh',
        'tanh',
        'asinh',
        'acosh',
        'atanh',
      ] as const
    ).map((name): [string, Unary] => [name, real((x) => Math[name](x))]),
    [
      'random',
      (x) => {
        if (exact(x) <= 0n) throw evaluationError('undefined');
        return integer(BigInt(Math.floor(Math.random() * x.value)));
      },
    ],
  ]),
  binary: new Map<string, Binary>([
    [
      '+',
      mixed(
        (x, y) => x + y,
        (x, y) => x + y,
      ),
    ],
    [
      '-',
      mixed(
        (x, y) => x - y,
        (x, y) => x - y,
      ),
    ],
    [
      '*',
      mixed(
        (x, y) => x * y,
        (x, y) => {
          expectBits(bitLength(x) + bitLength(y));
          return x * y;
        },
      ),
    ],
    ['/', divide],
    ['//', quotient],
    ['rem', remainder],
    ['mod', dividing(bigModulo, smallModulo)],
    ['div', dividing((x, y) => (x - bigModulo(x, y)) / y)],
    ['min', (x, y) => (compareNumbers(x, y) <= 0 ? x : y)],
    ['max', (x, y) => (compareNumbers(x, y) >= 0 ? x : y)],
    ['**', power(true)],
    ['^', power(false)],
    ['<<', onIntegers(shiftLeft)],
    ['>>', onIntegers((x, y) => shiftLeft(x, -y))],
    ['/\\', onIntegers((x, y) => x & y)],
    ['\\/', onIntegers((x, y) => x | y)],
    ['xor', onIntegers((x, y) => x ^ y)],
    ['gcd', onIntegers(greatestCommonDivisor)],
    ['atan2', arcTangent],
    ['atan', arcTangent],
    ['log', (base, x) => divide(naturalLogarithm(x), naturalLogarithm(base))],
  ]),
};
