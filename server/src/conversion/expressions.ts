import type { Compound, Term } from '../syntax/term';

/** The dialect's functions, with their standard names. */
const FUNCTIONS = new Map([
  ...['+/1', '-/1', '+/2', '-/2', '*/2', '//2', 'div/2', 'mod/2', 'abs/1', 'sqrt/1', 'exp/1', 'round/1']
    .concat('sin/1', 'cos/1', 'tan/1')
    .map((indicator): [string, string] => [indicator, indicator.slice(0, -2)]),
  ...Object.entries({ 'ln/1': 'log', 'log/1': 'log10', 'arctan/1': 'atan', 'trunc/1': 'truncate' }),
]);

export function standardFunction({ name, args }: Compound): string | undefined {
  return FUNCTIONS.get(`${name}/${args.length}`);
}

export function isNumber(term: Term): boolean {
  return term.kind === 'integer' || term.kind === 'float';
}
