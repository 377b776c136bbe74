// The operators that compare two values, in both dialects.

export interface Comparison {
  /** The standard operator for numbers. */
  readonly ofNumbers: string;
  /** The standard operator for any other terms. */
  readonly ofTerms: string;
}

const DIFFERENT: Comparison = { ofNumbers: '=\\=', ofTerms: '\\==' };

/** Those of Turbo and Visual Prolog besides `=`. Each takes numbers and texts alike. */
export const TURBO_COMPARISONS: ReadonlyMap<string, Comparison> = new Map([
  ['<', { ofNumbers: '<', ofTerms: '@<' }],
  ['>', { ofNumbers: '>', ofTerms: '@>' }],
  ['<=', { ofNumbers: '=<', ofTerms: '@=<' }],
  ['>=', { ofNumbers: '>=', ofTerms: '@>=' }],
  ['<>', DIFFERENT],
  ['><', DIFFERENT],
]);

const STANDARD = [...TURBO_COMPARISONS.values(), { ofNumbers: '=:=', ofTerms: '==' }];

/** They evaluate both sides, in whichever dialect has them. */
export const ARITHMETIC_COMPARISONS: ReadonlySet<string> = new Set([
  ...TURBO_COMPARISONS.keys(),
  ...STANDARD.map(({ ofNumbers }) => ofNumbers),
]);

/** They compare terms as they stand, and bind nothing. */
export const TERM_COMPARISONS: ReadonlySet<string> = new Set([
  '\\=',
  ...STANDARD.map(({ ofTerms }) => ofTerms),
]);

/** They tell equal terms from different ones, without evaluating them. */
export const EQUALITY_TESTS: ReadonlySet<string> = new Set(['=', '\\=', '==', '\\==']);

/** Operators of standard arithmetic, with Turbo Prolog's for the same job. */
export const TURBO_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ is: '=', '=:=': '=', '=<': '<=', '=\\=': '<>' }),
);
