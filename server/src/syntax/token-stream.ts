import type { Dialect, Span } from '../protocol/basics';
import { Lexer } from './lexer';
import type { Token } from './token';

/** The tokens of a text, with look-ahead. `origin` is the offset of the text in its file. */
export class TokenStream {
  /** The token that was taken last. */
  previous: Token | undefined;
  private readonly lexer: Lexer;
  private ahead: Token[] = [];

  constructor(
    text: string,
    readonly dialect: Dialect,
    origin = 0,
  ) {
    this.lexer = new Lexer(text, dialect, origin);
  }

  /** The comments that have been passed so far. */
  get comments(): readonly Span[] {
    return this.lexer.comments;
  }

  peek(distance = 0): Token {
    for (;;) {
      const token = this.ahead[distance];
      if (token) return token;
      this.ahead.push(this.lexer.next());
    }
  }

  take(): Token {
    this.previous = this.ahead.shift() ?? this.lexer.next();
    return this.previous;
  }

  source(span: Span): string {
    return this.lexer.source(span);
  }

  /** Reads on from the line after the start of `token`. Returns what it passes over. */
  skipLineFrom(token: Token): string {
    this.ahead = [];
    this.previous = undefined;
    return this.lexer.skipLineFrom(token.start);
  }
}
