// Gives a program the plunit blocks of another file.
import type { Program } from '../program/model';
import type { Span } from '../protocol/basics';
import { isCallable } from '../syntax/term';

/**
 * The text of `program` with its own blocks blanked, and then those of `tests`. No other clause is taken over:
 * the file of tests may hold the teacher's solution.
 */
export function withBlocksOf(tests: Program, program: Program): string {
  const { text } = program;
  let own = '';
  for (const { start, end } of blocksOf(program))
    own += text.slice(own.length, start) + text.slice(start, end).replace(/[^\r\n]/g, ' ');
  const added = blocksOf(tests).map(({ start, end }) => tests.text.slice(start, end));
  return [own + text.slice(own.length), ...added].join('\n');
}

function blocksOf({ statements, text }: Program): Span[] {
  const blocks: Span[] = [];
  let start: number | undefined;
  for (const statement of statements) {
    if (statement.kind !== 'directive' || !isCallable(statement.goal)) continue;
    if (statement.goal.name === 'begin_tests') start ??= statement.span.start;
    if (statement.goal.name !== 'end_tests' || start === undefined) continue;
    blocks.push({ start, end: statement.span.end });
    start = undefined;
  }
  return start === undefined ? blocks : [...blocks, { start, end: text.length }];
}
