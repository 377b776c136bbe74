// Helpers that keep integers exact at any size.
import { evaluationError, typeError } from '../errors';
import { LimitReached, MAX_INTEGER_BITS } from '../limits';
import { BigInteger, integer, Num, type Numeric } from '../terms/values';

export function exact(number: Numeric): bigint {
  if (number.is_float) throw typeError('integer', number);
  return number instanceof BigInteger ? number.exact : BigInt(number.value);
}

export function float(value: number): Num {
  if (Number.isNaN(value)) throw evaluationError('undefined');
  if (!Number.isFinite(value)) throw evaluationError('float_overflow');
  return new Num(value, true);
}

/** The result of a float operation, which may be infinite or NaN only if an operand was. */
export function floatFrom(value: number, ...operands: Numeric[]): Num {
  const isInherited =
    !Number.isFinite(value) && operands.some((x) => x.is_float && !Number.isFinite(x.value));
  return isInherited && (!Number.isNaN(value) || operands.some((x) => Number.isNaN(x.value)))
    ? new Num(value, true)
    : float(value);
}

export function bitLength(value: bigint): number {
  const hex = (value < 0n ? -value : value).toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(parseInt(hex.charAt(0), 16));
}

/** Refuses a result before it is computed, since nothing can interrupt one huge multiplication. */
export function expectBits(bits: number): void {
  if (bits > MAX_INTEGER_BITS) throw new LimitReached('memory');
}

/** An operation on integers only. `small` is used where a JavaScript number gives the exact result. */
export function onIntegers(
  big: (x: bigint, y: bigint) => bigint,
  small?: (x: number, y: number) => number,
): (x: Numeric, y: Numeric) => Numeric {
  return (x, y) => {
    if (small && x instanceof Num && y instanceof Num && !x.is_float && !y.is_float) {
      const result = small(x.value, y.value);
      if (Number.isSafeInteger(result)) return integer(result);
    }
    return integer(big(exact(x), exact(y)));
  };
}

export function rounded(round: (value: number) => number): (x: Numeric) => Numeric {
  return (x) => {
    if (!x.is_float) return x;
    if (!Number.isFinite(x.value)) throw evaluationError('undefined');
    return integer(BigInt(round(x.value)));
  };
}
