import type { Span } from '../protocol/basics';
import { characterCodes, compound, list } from './build-term';
import { startsLikeVariable } from './characters';
import { MAX_NESTING } from './limits';
import { OperatorStack, type Operand } from './operator-stack';
import { infixAhead, opensArguments, postfixAhead, prefixAhead, signsNumber } from './operator-tokens';
import type { OperatorTable } from './operators';
import { SyntaxFailure, syntaxProblem, type SyntaxProblem } from './problem';
import { EMPTY_LIST, type Term } from './term';
import { isPunctuation, spanOf, startsTerm, type Token } from './token';
import type { TokenStream } from './token-stream';
import { explainMissingTerm, explainUnexpected } from './unexpected-token';

/** Reads one term, and stops before the first token that cannot continue it. */
export function parseTerm(
  tokens: TokenStream,
  operators: OperatorTable,
): { readonly term: Term } | { readonly problem: SyntaxProblem } {
  try {
    return { term: new Parser(tokens, operators).expression('').term };
  } catch (error) {
    if (error instanceof SyntaxFailure) return { problem: error.problem };
    throw error;
  }
}

class Parser {
  private depth = 0;

  constructor(
    private readonly tokens: TokenStream,
    private readonly operators: OperatorTable,
  ) {}

  /** `separators` holds the punctuation that ends the expression, although it could be an operator. */
  expression(separators: '' | ',' | ',|'): Operand {
    const { tokens, operators } = this;
    if (separators !== '' && this.isLoneArgument()) {
      const term = this.simpleOrCompound();
      return { term, span: term.span };
    }
    const stack = new OperatorStack();
    let operand = this.operand(stack);
    for (;;) {
      const token = tokens.peek();
      if (token.kind === 'punctuation' && separators.includes(token.text)) break;
      const infix = infixAhead(tokens, operators);
      if (infix) {
        stack.infix(operand, infix, tokens.take());
        operand = this.operand(stack);
        continue;
      }
      const postfix = postfixAhead(tokens, operators);
      if (!postfix) break;
      operand = stack.postfix(operand, postfix, tokens.take());
    }
    return stack.reduce(operand);
  }

  /** Most arguments are one variable, name or number, and need no look at the operators. */
  private isLoneArgument(): boolean {
    const { kind } = this.tokens.peek();
    if (kind !== 'variable' && kind !== 'name' && kind !== 'number') return false;
    const next = this.tokens.peek(1);
    return next.kind === 'punctuation' && (next.text === ',' || next.text === ')' || next.text === ']');
  }

  private operand(stack: OperatorStack): Operand {
    const { tokens, operators } = this;
    for (let prefix = prefixAhead(tokens, operators); prefix; prefix = prefixAhead(tokens, operators)) {
      stack.prefix(prefix, tokens.take());
    }
    const first = tokens.peek();
    if (!startsTerm(first) || first.kind === 'invalid') throw new SyntaxFailure(explainMissingTerm(tokens));
    if (!isPunctuation(first, '(')) {
      const term = first.kind === 'punctuation' ? this.listOrCurly() : this.simpleOrCompound();
      return { term, span: term.span };
    }
    const opener = this.open();
    const { term } = this.expression('');
    return { term, span: this.close(opener, ')') };
  }

  private simpleOrCompound(): Term {
    const { tokens } = this;
    const sign = signsNumber(tokens) ? tokens.take() : undefined;
    const hasArguments = opensArguments(tokens);
    const token = tokens.take();
    const { text } = token;
    const span = { start: (sign ?? token).start, end: token.end };
    switch (token.kind) {
      case 'number': {
        const value = sign ? -token.value : token.value;
        return typeof value === 'bigint' ? { kind: 'integer', value, span } : { kind: 'float', value, span };
      }
      case 'string':
      case 'character':
        return { kind: token.kind, text, span };
      case 'codes':
        return list(characterCodes(text, span), span);
      case 'variable':
        return hasArguments && tokens.dialect === 'turbo'
          ? this.withArguments(turboFunctor(text), span)
          : { kind: 'variable', name: text, span };
      default:
        return hasArguments ? this.withArguments(text, span) : { kind: 'atom', name: text, span };
    }
  }

  private withArguments(name: string, nameSpan: Span): Term {
    const opener = this.open();
    const args = isPunctuation(this.tokens.peek(), ')') ? [] : this.sequence(',');
    const span = { start: nameSpan.start, end: this.close(opener, ')').end };
    return args.length === 0 ? { kind: 'atom', name, span } : compound(name, args, span, nameSpan);
  }

  private listOrCurly(): Term {
    const { tokens } = this;
    const opener = this.open();
    const [closer, name] = opener.text === '[' ? [']', EMPTY_LIST] : ['}', '{}'];
    if (isPunctuation(tokens.peek(), closer)) {
      const span = this.close(opener, closer);
      const hasArguments = isPunctuation(tokens.peek(), '(') && !tokens.peek().spaced;
      return hasArguments ? this.withArguments(name, span) : { kind: 'atom', name, span };
    }
    if (closer === '}') {
      const { term } = this.expression('');
      return compound(name, [term], this.close(opener, closer), spanOf(opener));
    }
    const items = this.sequence(',|');
    const tail = this.skip('|') ? this.expression(',|').term : undefined;
    const next = tokens.peek();
    if (isPunctuation(next, ',') || isPunctuation(next, '|')) {
      throw new SyntaxFailure(syntaxProblem('list-tail', next));
    }
    return list(items, this.close(opener, closer), tail);
  }

  private sequence(separators: ',' | ',|'): Term[] {
    const terms: Term[] = [];
    do terms.push(this.expression(separators).term);
    while (this.skip(','));
    return terms;
  }

  private skip(punctuation: string): boolean {
    const found = isPunctuation(this.tokens.peek(), punctuation);
    if (found) this.tokens.take();
    return found;
  }

  private open(): Token {
    const opener = this.tokens.take();
    if (++this.depth > MAX_NESTING) {
      throw new SyntaxFailure(syntaxProblem('too-deep', opener, { limit: MAX_NESTING }));
    }
    return opener;
  }

  /** Returns the span of both brackets. */
  private close(opener: Token, closer: string): Span {
    const { end } = this.tokens.peek();
    if (!this.skip(closer)) {
      throw new SyntaxFailure(explainUnexpected(this.tokens, this.operators, { opener, closer }));
    }
    this.depth--;
    return { start: opener.start, end };
  }
}

/** In Turbo Prolog, `Write(X)` and `WRITE(X)` call `write`. */
export function turboFunctor(word: string): string {
  return startsLikeVariable(word) ? word.toLowerCase() : word;
}
