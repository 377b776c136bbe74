import type { Dialect } from '../protocol/basics';
import { detectDialect } from '../syntax/detect-dialect';
import { MAX_TEXT_LENGTH } from '../syntax/limits';
import type { OperatorTable } from '../syntax/operators';
import { tooLarge } from '../syntax/read';
import { commentGoals } from './comment-goals';
import type { Program } from './model';
import { ProgramBuilder } from './program-builder';
import { readStandard } from './read-standard';
import { readTurbo } from './read-turbo';

/**
 * Reads any text, and never throws. Without a dialect, the content decides. Reading starts from a copy of
 * `operators`, or else from the dialect's own.
 */
export function readProgram(text: string, dialect?: Dialect, operators?: OperatorTable): Program {
  if (text.length > MAX_TEXT_LENGTH) {
    const empty = new ProgramBuilder('', dialect ?? 'standard');
    empty.problems.push(tooLarge(0));
    return empty.build();
  }
  const program = new ProgramBuilder(text, dialect ?? detectDialect(text), operators);
  const comments = program.dialect === 'turbo' ? readTurbo(program) : readStandard(program);
  for (const goal of commentGoals(program, comments)) program.goals.push(goal);
  return program.build();
}
