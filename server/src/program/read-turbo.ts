import type { Span } from '../protocol/basics';
import { CONTROL_Z } from '../syntax/characters';
import { syntaxProblem } from '../syntax/problem';
import { readSentence } from '../syntax/read-sentence';
import { isName, isPunctuation, keywordOf } from '../syntax/token';
import { TokenStream } from '../syntax/token-stream';
import { readSignatures } from '../syntax/turbo-declarations';
import { findSections, type SectionKind } from '../syntax/turbo-sections';
import { explainInvalid } from '../syntax/unexpected-token';
import type { ProgramBuilder } from './program-builder';

/** A file of Visual Prolog 7 or later starts with one of these. */
const OBJECT_WORDS = new Set(['implement', 'interface', 'class', 'namespace']);
/** Compiler directives that may stand between clauses, with the number of their tokens. */
const DIRECTIVE_LENGTHS = new Map(Object.entries({ include: 2, ifdef: 2, ifndef: 2, elsedef: 1, enddef: 1 }));

/** Fills the builder from its text, and returns the comments. */
export function readTurbo(program: ProgramBuilder): readonly Span[] {
  const [text = ''] = program.text.split(CONTROL_Z, 1);
  const tokensIn = ({ start, end }: Span): TokenStream =>
    new TokenStream(text.slice(start, end), 'turbo', start);
  const whole = { start: 0, end: text.length };
  const tokens = tokensIn(whole);
  if (OBJECT_WORDS.has(keywordOf(tokens.peek())) || isName(tokens.peek(), '#')) {
    program.addProblem(syntaxProblem('object-oriented', tokens.peek()), whole);
    return [];
  }

  program.sections = findSections(tokens);
  program.hasIncludes = /^\s?[ \t]*include\s*"/im.test(text);
  const [first] = program.sections;
  // Text without sections is read in this dialect only on request.
  if (!first) readSentences(program, tokensIn(whole), 'clauses');
  else checkOptions(program, tokensIn({ start: 0, end: first.header.start }));
  for (const { kind, body } of program.sections) {
    if (kind === 'clauses' || kind === 'goal') readSentences(program, tokensIn(body), kind);
    else if (kind === 'predicates' || kind === 'database')
      readDeclarations(program, tokensIn(body), kind, body);
    else checkTokens(program, tokensIn(body));
  }
  return tokens.comments;
}

function readSentences(program: ProgramBuilder, tokens: TokenStream, kind: 'clauses' | 'goal'): void {
  while (tokens.peek().kind !== 'endOfText') {
    if (skipDirective(tokens)) continue;
    const sentence = readSentence(tokens, program.operators, kind === 'goal' ? 'optional' : 'required');
    if ('problem' in sentence) program.addProblem(sentence.problem, sentence.span);
    else if (kind === 'goal') program.addGoal('section', sentence.term);
    else program.addClause(sentence.term, sentence.span);
  }
}

function skipDirective(tokens: TokenStream): boolean {
  const length = DIRECTIVE_LENGTHS.get(keywordOf(tokens.peek()));
  const next = tokens.peek(1);
  if (!length || !(next.kind === 'quoted' || next.kind === 'endOfText' || keywordOf(next))) return false;
  for (let taken = 0; taken < length; taken++) tokens.take();
  return true;
}

function readDeclarations(program: ProgramBuilder, tokens: TokenStream, kind: SectionKind, body: Span): void {
  const { signatures, problems } = readSignatures(tokens);
  for (const signature of signatures) {
    program.declarations.push({
      ...signature,
      arity: signature.parameters.length,
      dynamic: kind === 'database',
    });
  }
  for (const problem of problems) program.problems.push(problem);
  if (problems.length > 0) program.skipped.push(body);
}

/** Compiler options come before the first section. A clause there would be lost without a word. */
function checkOptions(program: ProgramBuilder, tokens: TokenStream): void {
  const { start } = tokens.peek();
  for (let token = tokens.take(); token.kind !== 'endOfText'; token = tokens.take()) {
    if (token.kind !== 'invalid' && !isPunctuation(token, '(') && !isName(token, ':-')) continue;
    const span = { start, end: token.end };
    const problem = token.kind === 'invalid' ? explainInvalid(token) : syntaxProblem('outside-section', span);
    while (tokens.peek().kind !== 'endOfText') tokens.take();
    program.addProblem(problem, { start, end: tokens.peek().end });
  }
}

/** Domains and constants are not interpreted, but a comment left open there hides the rest of the file. */
function checkTokens(program: ProgramBuilder, tokens: TokenStream): void {
  for (let token = tokens.take(); token.kind !== 'endOfText'; token = tokens.take()) {
    if (token.kind === 'invalid') program.problems.push(explainInvalid(token));
  }
}
