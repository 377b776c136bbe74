// The dialect's `write` and `writef` as arguments of the standard `format`.
import type { Term } from '../syntax/term';
import { quoteText } from '../syntax/write-atomic';

export interface Format {
  /** With its quotes. */
  readonly template: string;
  readonly values: readonly Term[];
}

const PLACEHOLDER = /%(-?)(\d*)(?:\.(\d+))?([duxXcsfegR]?)/g;
const RADIX_DIRECTIVES = new Map(Object.entries({ x: '~16r', X: '~16R' }));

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
  isText: (value: Term) => boolean,
): Format | undefined {
  const text = format && literalText(format);
  if (text === undefined) return undefined;
  let count = 0;
  const template = escaped(text).replace(
    PLACEHOLDER,
    (_, left: string, width: string, precision: string | undefined, letter: string) => {
      const value = values[count++];
      const directive = value && isText(value) ? '~w' : directiveOf(precision, letter);
      if (!width) return directive;
      return left ? `~|${directive}~t~${width}+` : `~|~t${directive}~${width}+`;
    },
  );
  return count > values.length ? undefined : { template: quoted(template), values: values.slice(0, count) };
}

function directiveOf(precision: string | undefined, letter: string): string {
  if (precision !== undefined) return `~${precision}${letter === 'e' ? 'e' : 'f'}`;
  return RADIX_DIRECTIVES.get(letter) ?? '~w';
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
