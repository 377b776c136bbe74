// Finds the goals that have their answers written below them.
import { PROMPTS } from '../program/comment-goals';
import { passagesOf, type Passage } from '../program/comment-passages';
import { loadsIn } from '../program/loads';
import type { Goal, Program } from '../program/model';
import { oneLine } from '../program/one-line';
import type { TestCase } from '../protocol/testing';
import { isCallable, variablesOf, type Term } from '../syntax/term';
import { subtermsOf } from '../syntax/term-parts';
import type { Vocabulary } from './read-binding';
import { readTranscript, type Transcript } from './transcript';

export interface AnswerTest extends TestCase {
  readonly kind: 'answers';
  readonly transcript: Transcript;
  readonly vocabulary: Vocabulary;
}

const MAX_NAME_LENGTH = 200;
const PRINTING = /^(?:write|print|portray|format|put|display|listing|nl$|tab$)/;
/** What parts a goal from a comment that is directly below or beside it. */
const BEFORE_COMMENT = /^[ \t)]*(?:\.[ \t]*)?((?:\r\n?|\n)[ \t]*)?$/;

export function findAnswerTests(program: Program): AnswerTest[] {
  const { dialect, operators, goals } = program;
  if (goals.length === 0) return [];
  const passages = passagesOf(program);
  const programMayPrint = mayPrint(program);
  const occurrences = new Map<string, number>();
  let index = 0;
  return goals.flatMap((goal, number): AnswerTest[] => {
    while ((passages[index]?.end ?? Infinity) < goal.span.end) index++;
    const below = textBelow(program, goal, passages.slice(index, index + 2), goals[number + 1]);
    const names = variablesOf(goal.term).map(({ name }) => name);
    const variables = new Set(names.filter((name) => !name.startsWith('_')));
    const vocabulary = { dialect, operators, variables };
    const transcript =
      below && readTranscript(below.text, { ...vocabulary, mayPrint: programMayPrint || prints(goal.term) });
    if (!transcript) return [];
    const name = oneLine(goal.text, MAX_NAME_LENGTH);
    const occurrence = (occurrences.get(name) ?? 0) + 1;
    occurrences.set(name, occurrence);
    return [
      {
        id: `answers:${occurrence}:${name}`,
        kind: 'answers',
        name,
        span: { start: goal.span.start, end: below.start + transcript.end },
        goal: { text: goal.text, offset: goal.span.start },
        transcript,
        vocabulary,
      },
    ];
  });
}

/** The comment text from a goal to the next. `passages` are the first two that do not end before the goal. */
function textBelow(
  program: Program,
  goal: Goal,
  [first, second]: readonly Passage[],
  next: Goal | undefined,
): Pick<Passage, 'start' | 'text'> | undefined {
  if (!first) return undefined;
  const upToNextGoal = ({ start, end, text }: Passage, from: number): string =>
    text
      .slice(from - start, Math.max(Math.min(end, next?.span.start ?? end) - start, 0))
      // A line may end in a bare CR. One character for one keeps the offsets.
      .replace(/\r(?!\n)/g, '\n')
      .split(PROMPTS[program.dialect], 1)[0] ?? '';
  const adjoining = (passage: Passage | undefined, end: number): ReturnType<typeof textBelow> => {
    const gap = passage && BEFORE_COMMENT.exec(program.text.slice(end, passage.start));
    if (!passage || !gap) return undefined;
    const lineBreak = gap[1] === undefined ? '' : '\n';
    return {
      start: passage.start - lineBreak.length,
      text: lineBreak + upToNextGoal(passage, passage.start),
    };
  };
  if (goal.origin !== 'comment') return adjoining(first, goal.span.end);
  const rest = upToNextGoal(first, goal.span.end);
  const text = rest.replace(/^[ \t]*\./, '');
  if (text.trim() === '') return adjoining(second, first.end);
  return { start: goal.span.end + rest.length - text.length, text };
}

/** Without clauses, a file holds tests for other programs. A directive may load one that prints. */
function mayPrint({ statements, predicates }: Program): boolean {
  return (
    predicates.size === 0 ||
    statements.some((each) => (each.kind === 'directive' ? loads(each.goal) : each.body && prints(each.body)))
  );
}

function loads(goal: Term): boolean {
  return loadsIn(goal).some(({ kind }) => kind !== 'library');
}

function prints(goal: Term): boolean {
  for (const term of subtermsOf(goal)) if (isCallable(term) && PRINTING.test(term.name)) return true;
  return false;
}
