import type { Program } from '../program/model';
import type { Span } from '../protocol/basics';
import type { GoalAction } from '../protocol/editing';
import { lineEndAt } from '../syntax/characters';
import { indicatorOf } from '../syntax/term';
import { goalAction, predicateActions } from './lenses';

/** The goal at the cursor, or else the predicate there, or else the first goal of the file. */
export function goalAt(program: Program, offset: number): GoalAction | null {
  const { text, goals, statements, declarations } = program;
  const line = { start: text.slice(0, offset).lastIndexOf('\n') + 1, end: lineEndAt(text, offset) };
  const nearest = <T extends { readonly span: Span }>(items: readonly T[]): T | undefined =>
    items.find(({ span }) => span.start <= offset && offset <= span.end) ??
    items.findLast(({ span }) => span.start <= offset && span.end > line.start) ??
    items.find(({ span }) => span.start <= line.end && span.end > line.start);

  const goal = nearest(goals);
  if (goal) return goalAction(goal);
  const here = nearest([
    ...statements.filter((statement) => statement.kind !== 'directive'),
    ...declarations,
  ]);
  const action =
    here && predicateActions(program)('head' in here ? indicatorOf(here.head) : `${here.name}/${here.arity}`);
  if (action) return action;
  const first = goals.find(({ origin }) => origin !== 'comment') ?? goals[0];
  return first ? goalAction(first) : null;
}
