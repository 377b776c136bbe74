// Finds the goals that people keep in comments, and tells them from prose and recorded answers.
import type { Span } from '../protocol/basics';
import { isPlainName, lineEndAt } from '../syntax/characters';
import { coveredBy } from '../syntax/covered-by';
import { parseTerm } from '../syntax/parser';
import { indicatorOf, isCallable, type Term } from '../syntax/term';
import { joinedBy } from '../syntax/term-parts';
import { TokenStream } from '../syntax/token-stream';
import type { Goal, Program } from './model';
import { goalLowering } from './turbo-goal';

/** A block comment, or line comments on consecutive lines, with the comment marks blanked. */
interface Passage extends Span {
  readonly text: string;
}

interface Candidate {
  readonly term: Term;
  readonly hasFullStop: boolean;
}

const PROMPT = '?-';

export function commentGoals(program: Program, comments: readonly Span[]): Goal[] {
  const isAmongGoals = amongGoals(program);
  const lower = goalLowering(program);
  return passagesOf(program.text, comments).flatMap((passage) => {
    const prompted = promptedGoals(program, passage);
    const terms = prompted.length === 0 && isAmongGoals(passage) ? bareGoals(program, passage) : prompted;
    return terms.map((term): Goal => {
      const { span } = term;
      const text = passage.text.slice(span.start - passage.start, span.end - passage.start);
      return { origin: 'comment', term: lower(term), span, text };
    });
  });
}

function passagesOf(text: string, comments: readonly Span[]): Passage[] {
  const spans: Span[] = [];
  for (const comment of comments) {
    const last = spans.at(-1);
    const continues =
      last &&
      text[last.start] === '%' &&
      text[comment.start] === '%' &&
      /^\r?\n[ \t]*$/.test(text.slice(last.end, comment.start));
    if (continues) spans[spans.length - 1] = { start: last.start, end: comment.end };
    else spans.push(comment);
  }
  return spans.map((span) => {
    const marks = text[span.start] === '%' ? /^[ \t]*%+/gm : /^\/\*+|\*\/$|^[ \t]*(?:%+|\*+(?!\/))/gm;
    return {
      ...span,
      text: text.slice(span.start, span.end).replace(marks, (mark) => ' '.repeat(mark.length)),
    };
  });
}

/** A test for lying in a GOAL section but not inside a goal. It must be given passages in file order. */
function amongGoals({ sections, goals }: Program): (passage: Span) => boolean {
  const isInSection = coveredBy(sections.filter(({ kind }) => kind === 'goal').map(({ body }) => body));
  const isInGoal = coveredBy(goals.map(({ span }) => span));
  return ({ start }) => isInSection(start) && !isInGoal(start);
}

function promptedGoals(program: Program, passage: Passage): Term[] {
  const [preamble = '', ...pieces] = passage.text.split(PROMPT);
  const goals: Term[] = [];
  let before = preamble;
  let offset = passage.start + preamble.length;
  for (const piece of pieces) {
    offset += PROMPT.length;
    const candidate = readCandidate(program, new TokenStream(piece, program.dialect, offset));
    // In the middle of a sentence, the word after a prompt may be just a word.
    const opensLine = /^[\s\d|]*$/.test(before.slice(before.lastIndexOf('\n') + 1));
    if (
      candidate &&
      (opensLine || candidate.term.kind === 'compound' || callsOwnPredicate(program, candidate.term))
    ) {
      goals.push(candidate.term);
    }
    before = piece;
    offset += piece.length;
  }
  return goals;
}

function bareGoals(program: Program, { text, start }: Passage): Term[] {
  const goals: Term[] = [];
  for (let at = 0; at < text.length;) {
    const tokens = new TokenStream(text.slice(at), program.dialect, start + at);
    const first = tokens.peek();
    const candidate = readCandidate(program, tokens);
    if (candidate && looksLikeGoal(program, candidate)) goals.push(candidate.term);
    at = lineEndAt(text, (tokens.previous ?? first).end - start) + 1;
  }
  return goals;
}

/** A goal ends with a full stop, or else with its line. */
function readCandidate({ operators }: Program, tokens: TokenStream): Candidate | undefined {
  const parsed = parseTerm(tokens, operators);
  if ('problem' in parsed) return undefined;
  const { term } = parsed;
  const next = tokens.peek();
  const hasFullStop = next.kind === 'fullStop';
  const isComplete = hasFullStop || next.kind === 'endOfText' || next.indent !== undefined;
  const isGoal = joinedBy(term, ',', ';').every((goal) => isCallable(goal) && goal.name !== ':-');
  return isComplete && isGoal ? { term, hasFullStop } : undefined;
}

function looksLikeGoal(program: Program, { term, hasFullStop }: Candidate): boolean {
  const isCall = (goal: Term): boolean => goal.kind === 'compound' && isPlainName(goal.name);
  return callsOwnPredicate(program, term) || (hasFullStop && joinedBy(term, ',', ';').some(isCall));
}

function callsOwnPredicate({ predicates }: Program, term: Term): boolean {
  return joinedBy(term, ',', ';').some((goal) => isCallable(goal) && predicates.has(indicatorOf(goal)));
}
