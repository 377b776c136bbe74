import { MAX_NESTING } from '../limits';
import { SyntaxFailure, syntaxProblem, type SyntaxProblem } from '../problem';
import { argumentsOf, LIST_CELL, type Term } from '../term';
import { isName } from '../token';
import type { TokenStream } from '../token-stream';
import { explainUnexpected } from '../unexpected-token';
import { VIP7_OPERATORS } from './operators';
import { Vip7Parser } from './parser';
import { CONTINUING_WORDS, isAtBoundary, wordOf } from './tokens';

export type TermOrProblem = { readonly term: Term } | { readonly problem: SyntaxProblem };

/** These are walked by loops, so their length does not count as nesting. */
const CHAINS = new Set([',', ';', LIST_CELL]);
const STANDARD_COMPARISONS = new Map(
  Object.entries({ '\\=': '<>', '\\==': '<>', '=\\=': '<>', '=<': '<=', '==': '=', '=:=': '=', is: '=' }),
);

/** Reads a term and its full stop. */
export function readVip7Term(
  tokens: TokenStream,
  fullStop: 'required' | 'optional' | 'optionalAtLineEnd',
): TermOrProblem {
  try {
    const term = new Vip7Parser(tokens).expression();
    checkDepth(term);
    const mayEnd =
      isAtBoundary(tokens) || (fullStop === 'optionalAtLineEnd' && tokens.peek().indent !== undefined);
    if (tokens.peek().kind === 'fullStop') tokens.take();
    else if (fullStop === 'required' || !mayEnd) throw unexpected(tokens);
    return { term };
  } catch (error) {
    if (error instanceof SyntaxFailure) return { problem: error.problem };
    throw error;
  }
}

function unexpected(tokens: TokenStream): SyntaxFailure {
  const next = tokens.peek();
  if (isAtBoundary(tokens))
    return new SyntaxFailure(syntaxProblem('missing-full-stop', tokens.previous ?? next));
  const found = next.text;
  const wanted = STANDARD_COMPARISONS.get(found);
  if (wanted && isName(next, found))
    return new SyntaxFailure(syntaxProblem('foreign-operator', next, { found, wanted }));
  if (CONTINUING_WORDS.has(wordOf(next)))
    return new SyntaxFailure(syntaxProblem('unopened-bracket', next, { found }));
  return new SyntaxFailure(explainUnexpected(tokens, VIP7_OPERATORS));
}

/** Expressions are taken apart by recursion, and a chain of operators is as deep as it is long. */
function checkDepth(root: Term): void {
  const pending = [{ term: root, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { term, depth } = next;
    if (depth > MAX_NESTING)
      throw new SyntaxFailure(syntaxProblem('too-deep', term.span, { limit: MAX_NESTING }));
    for (const [index, argument] of argumentsOf(term).entries()) {
      const continues = index === 1 && term.kind === 'compound' && CHAINS.has(term.name);
      const isSameChain = continues && argument.kind === 'compound' && argument.name === term.name;
      pending.push({ term: argument, depth: isSameChain ? depth : depth + 1 });
    }
  }
}
