// The templates of `writef` and `format`.
import { existenceError, expectInteger, instantiationError } from '../../errors';
import type { Runtime } from '../../runtime';
import { Character, isNumeric, type Value } from '../../terms/values';
import { expectCharacter, expectString, written } from './values';

const PLACEHOLDER = /%(?:(-)(?=[\d.]))?(\d*)(?:\.(\d+))?([duxXcsfegR]?)/g;
const PERCENT_OR_PLACEHOLDER = new RegExp(`%%|${PLACEHOLDER.source}`, 'g');
/** The most that JavaScript gives. */
const MAX_PRECISION = 100;
const DEFAULT_PRECISION = 10;

/** A negative integer counts as the machine word that holds it. */
function unsigned(term: Value): number {
  const value = expectInteger(term);
  if (value >= 0) return value;
  return value >= -0x8000 ? value & 0xffff : value >>> 0;
}

function exponential(value: number, precision: number | undefined): string {
  const text =
    precision === undefined
      ? Number(value.toExponential(DEFAULT_PRECISION)).toExponential()
      : value.toExponential(precision);
  return text.toUpperCase().replace(/(?<=E[+-])\d$/, '0$&');
}

function field(runtime: Runtime, term: Value, letter: string, precision: number | undefined): string {
  const digits = precision === undefined ? undefined : Math.min(precision, MAX_PRECISION);
  switch (letter) {
    case 'c':
      return expectCharacter(term);
    case 'd':
      return term instanceof Character ? String(term.value) : written(runtime, term);
    case 'u':
      return String(unsigned(term));
    case 'x':
    case 'X':
      return unsigned(term).toString(16).toUpperCase();
  }
  if (letter === 'e' && isNumeric(term)) return exponential(term.value, digits);
  const text = written(runtime, term);
  if (digits === undefined) {
    const other = letter === 'g' && isNumeric(term) ? exponential(term.value, undefined) : text;
    return other.length < text.length ? other : text;
  }
  if (!isNumeric(term) || term instanceof Character) return text.slice(0, precision);
  const fixed = term.value.toFixed(digits);
  return letter === 'g' ? String(Number(fixed)) : fixed;
}

/** The first argument is the template. */
export function formatted(runtime: Runtime, [template, ...values]: readonly Value[]): string {
  if (!template) throw instantiationError();
  const pattern = expectString(template);
  // A bare `%` is a placeholder, so `%%` is two of them if there is a value for each.
  const fillsAll = pattern.match(PLACEHOLDER)?.length === values.length;
  return pattern.replace(
    fillsAll ? PLACEHOLDER : PERCENT_OR_PLACEHOLDER,
    (whole, left: string | undefined, width: string, precision: string | undefined, letter: string) => {
      if (whole === '%%') return '%';
      const value = values.shift();
      if (!value) throw existenceError('format_argument', template);
      const text = field(runtime, value, letter, precision === undefined ? undefined : Number(precision));
      return left ? text.padEnd(Number(width)) : text.padStart(Number(width));
    },
  );
}
