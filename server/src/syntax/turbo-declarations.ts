import type { Span } from '../protocol/basics';
import { turboFunctor } from './parser';
import { syntaxProblem, type SyntaxProblem } from './problem';
import { isName, isPunctuation, keywordOf, spanOf, type Token } from './token';
import type { TokenStream } from './token-stream';
import { excerpt, explainInvalid } from './unexpected-token';

export interface Parameter {
  readonly domain: string;
  readonly span: Span;
  /** As in `father(string Child)`. */
  readonly name?: string;
}

export interface Signature {
  readonly name: string;
  readonly nameSpan: Span;
  readonly parameters: readonly Parameter[];
  readonly span: Span;
}

export const DETERMINISM_WORDS: ReadonlySet<string> = new Set(
  'determ nondeterm procedure multi failure erroneous single nocopy'.split(' '),
);
/** Words that take the next token with them, in a declaration or between two. */
const WORDS_WITH_ARGUMENT = new Set(['language', 'as', 'include', 'ifdef', 'ifndef']);
const LONE_WORDS = new Set(['elsedef', 'enddef']);

/** Reads the body of a PREDICATES or DATABASE section. */
export function readSignatures(tokens: TokenStream): { signatures: Signature[]; problems: SyntaxProblem[] } {
  const signatures: Signature[] = [];
  const problems: SyntaxProblem[] = [];
  // The name of a database, as in `facts - store`.
  if (isName(tokens.peek(), '-')) skip(tokens, 2);
  while (tokens.peek().kind !== 'endOfText') {
    if (skipDecoration(tokens)) continue;
    const read = readSignature(tokens);
    if ('name' in read) {
      signatures.push(read);
      continue;
    }
    problems.push(read);
    while (tokens.peek().indent === undefined && tokens.peek().kind !== 'endOfText') tokens.take();
  }
  return { signatures, problems };
}

/** Passes over what may surround a signature: determinism, flow patterns, a full stop. */
function skipDecoration(tokens: TokenStream): boolean {
  const token = tokens.peek();
  const word = isPunctuation(tokens.peek(1), '(') ? '' : keywordOf(token);
  if (WORDS_WITH_ARGUMENT.has(word) && tokens.peek(1).indent === undefined) return skip(tokens, 2);
  if (DETERMINISM_WORDS.has(word) || LONE_WORDS.has(word)) return skip(tokens, 1);
  if (token.kind === 'fullStop' || isPunctuation(token, ',')) return skip(tokens, 1);
  if (isName(token, '-')) return skip(tokens, DETERMINISM_WORDS.has(keywordOf(tokens.peek(1))) ? 2 : 1);
  const opensFlowPattern = isPunctuation(token, '(') && isFlow(tokens.peek(1));
  if (!opensFlowPattern) return false;
  do tokens.take();
  while (isFlow(tokens.peek()) || isPunctuation(tokens.peek(), ','));
  return skip(tokens, isPunctuation(tokens.peek(), ')') ? 1 : 0);
}

function isFlow(token: Token): boolean {
  return keywordOf(token) === 'i' || keywordOf(token) === 'o';
}

function readSignature(tokens: TokenStream): Signature | SyntaxProblem {
  const name = tokens.take();
  if (!keywordOf(name)) return badToken(tokens, name);
  const parameters: Parameter[] = [];
  let { end } = name;
  if (isPunctuation(tokens.peek(), '(')) {
    const opener = tokens.take();
    while (!isPunctuation(tokens.peek(), ')')) {
      const next = tokens.peek();
      if (parameters.length > 0) {
        if (next.indent !== undefined && !isPunctuation(next, ',')) return unclosed(opener);
        if (!isPunctuation(next, ','))
          return next.kind === 'endOfText' ? unclosed(opener) : badToken(tokens, next);
        tokens.take();
      }
      const domain = tokens.peek();
      if (!keywordOf(domain))
        return domain.kind === 'endOfText' ? unclosed(opener) : badToken(tokens, tokens.take());
      parameters.push(readParameter(tokens));
    }
    end = tokens.take().end;
  }
  return {
    name: turboFunctor(name.text),
    nameSpan: spanOf(name),
    parameters,
    span: { start: name.start, end },
  };
}

function readParameter(tokens: TokenStream): Parameter {
  const domain = tokens.take();
  while (isName(tokens.peek(), '*')) tokens.take();
  const parameter = { domain: domain.text, span: spanOf(domain) };
  const isNamed = keywordOf(tokens.peek()) !== '' && tokens.peek().indent === undefined;
  return isNamed ? { ...parameter, name: tokens.take().text } : parameter;
}

function unclosed(opener: Token): SyntaxProblem {
  return syntaxProblem('unclosed-bracket', opener, { found: '(', wanted: ')' });
}

function badToken(tokens: TokenStream, token: Token): SyntaxProblem {
  if (token.kind === 'invalid') return explainInvalid(token);
  return syntaxProblem('bad-declaration', token, { found: excerpt(tokens, token) });
}

function skip(tokens: TokenStream, count: number): true {
  for (let taken = 0; taken < count; taken++) tokens.take();
  return true;
}
