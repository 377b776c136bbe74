// The dialect's `write` and `writef` as arguments of the standard `format`.
import type { Term } from '../syntax/term';
import { quoteText } from '../syntax/write-atomic';
import { isNumeric, type Sort } from './signatures';

export interface Format {
  /** With its quotes. */
  readonly template: string;
  readonly values: readonly Term[];
  /** The positions of the characters that are printed as their codes. */
  readonly codes?: ReadonlySet<number>;
}

const PLACEHOLDER = /%(-?)(\d*)(?:\.(\d+))?([duxXcsfegR]?)/g;

export function formatOfWrite(args: readonly Term[]): Format {
  const parts = args.map((term) => {
    const text = literalText(term);
    return text === undefined ? '~w' : escaped(text);
  });
  return { template: quoted(parts.join('')), values: args.filter((term) => literalText(term) === undefined) };
}

/** Undefined unless the format is spelt out and has its values. */
export function formatOfWritef(
  [format, ...values]: readonly Term[],
  sortOf: (value: Term) => Sort | undefined,
): Format | undefined {
  const text = format && literalText(format);
  if (text === undefined) return undefined;
  let count = 0;
  const codes = new Set<number>();
  const template = escaped(text).replace(
    PLACEHOLDER,
    (_, left: string, width: string, precision: string | undefined, letter: string) => {
      const value = values[count];
      const sort = value && sortOf(value);
      if (sort === 'char' && /[duxX]/.test(letter)) codes.add(count);
      const directive =
        sort === 'text' || (sort === 'char' && !codes.has(count))
          ? '~w'
          : directiveOf(precision, letter, sort);
      count++;
      if (!width) return directive;
      return left ? `~|${directive}~t~${width}+` : `~|~t${directive}~${width}+`;
    },
  );
  return count > values.length
    ? undefined
    : { template: quoted(template), values: values.slice(0, count), codes };
}

function directiveOf(precision: string | undefined, letter: string, sort: Sort | undefined): string {
  if (letter === 'c' && isNumeric(sort)) return '~c';
  if (precision !== undefined) return `~${precision}${letter === 'e' ? 'e' : 'f'}`;
  return letter.toLowerCase() === 'x' ? '~16R' : '~w';
}

function literalText(term: Term): string | undefined {
  if (term.kind === 'atom') return term.name;
  return term.kind === 'string' || term.kind === 'character' ? term.text : undefined;
}

function escaped(text: string): string {
  return text.replaceAll('~', '~~').replaceAll('\n', '~n');
}

function quoted(template: string): string {
  return quoteText(template, '"');
}
