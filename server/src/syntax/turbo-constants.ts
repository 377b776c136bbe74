// The entries of a CONSTANTS section.
import type { Span } from '../protocol/basics';
import type { OperatorTable } from './operators';
import { parseTerm } from './parser';
import type { SyntaxProblem } from './problem';
import type { Term } from './term';
import { isName, keywordOf, spanOf } from './token';
import type { TokenStream } from './token-stream';
import { badDeclaration } from './turbo-signature';

export interface Constant {
  /** In lower case. */
  readonly name: string;
  /** As it is written, so it may name other constants. */
  readonly value: Term;
  readonly nameSpan: Span;
}

export function readConstant(tokens: TokenStream, operators: OperatorTable): Constant[] | SyntaxProblem {
  const name = tokens.take();
  if (!keywordOf(name) || !isName(tokens.peek(), '=')) return badDeclaration(tokens, name, 'bad-constant');
  tokens.take();
  const parsed = parseTerm(tokens, operators);
  if ('problem' in parsed) return parsed.problem;
  return [{ name: keywordOf(name), value: parsed.term, nameSpan: spanOf(name) }];
}
