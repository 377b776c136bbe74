// Decides whether the next token acts as an operator.
import type { Operator, OperatorTable } from './operators';
import { isPunctuation, keywordOf, startsTerm, type Token } from './token';
import type { TokenStream } from './token-stream';

const TURBO_WORDS = new Map(Object.entries({ if: ':-', and: ',', or: ';', div: 'div', mod: 'mod' }));

/** The next token is a name with arguments. Only Turbo Prolog allows a space before the bracket. */
export function opensArguments(tokens: TokenStream, distance = 0): boolean {
  const bracket = tokens.peek(distance + 1);
  if (!isPunctuation(bracket, '(')) return false;
  return !bracket.spaced || (tokens.dialect === 'turbo' && keywordOf(tokens.peek(distance)) !== '');
}

export function prefixAhead(tokens: TokenStream, operators: OperatorTable): Operator | undefined {
  const token = tokens.peek();
  const prefix = token.kind === 'name' ? operators.prefix(token.text) : undefined;
  if (!prefix || opensArguments(tokens) || signsNumber(tokens)) return undefined;
  const next = tokens.peek(1);
  if (!startsTerm(next)) return undefined;
  const infix = onlyInfix(next, operators);
  if (!infix || opensArguments(tokens, 1)) return prefix;
  // The first name is an atom in `- = X`, and the second in `dynamic mod/2`.
  const third = tokens.peek(2);
  const isAtom = startsTerm(third) && (infix.priority > prefix.priority || !onlyInfix(third, operators));
  return isAtom ? undefined : prefix;
}

export function infixAhead(tokens: TokenStream, operators: OperatorTable): Operator | undefined {
  const token = tokens.peek();
  if (isPunctuation(token, ',')) return operators.infix(',');
  if (isPunctuation(token, '|')) return operators.infix('|') ?? operators.infix(';');
  const word = tokens.dialect === 'turbo' ? TURBO_WORDS.get(keywordOf(token)) : undefined;
  if (word) return operators.infix(word);
  if (token.kind !== 'name') return undefined;
  return operators.postfix(token.text) && !startsTerm(tokens.peek(1))
    ? undefined
    : operators.infix(token.text);
}

export function postfixAhead(tokens: TokenStream, operators: OperatorTable): Operator | undefined {
  const token = tokens.peek();
  return token.kind === 'name' ? operators.postfix(token.text) : undefined;
}

/** The next token is the sign of a negative number. */
export function signsNumber(tokens: TokenStream): boolean {
  const sign = tokens.peek();
  return (
    sign.kind === 'name' && sign.text === '-' && tokens.peek(1).kind === 'number' && !tokens.peek(1).spaced
  );
}

function onlyInfix(token: Token, operators: OperatorTable): Operator | undefined {
  return token.kind === 'name' && !operators.prefix(token.text) ? operators.infix(token.text) : undefined;
}
