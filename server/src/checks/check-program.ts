import type { Program } from '../program/model';
import type { Problem } from './problem';
import { singletonVariables } from './singleton-variable';
import { fromSyntaxProblem } from './syntax-error';
import { unknownPredicates } from './unknown-predicate';
import { wrongEncoding } from './wrong-encoding';

const CHECKS = [wrongEncoding, unknownPredicates, singletonVariables];

/** All the problems of a program, in file order. Nothing of the program is run. */
export function checkProgram(program: Program): Problem[] {
  const syntaxErrors = program.problems.map(fromSyntaxProblem);
  // With its names garbled, nothing else can be said about a program.
  if (program.problems.some(({ reason }) => reason === 'wrong-encoding')) return syntaxErrors;
  return [...syntaxErrors, ...CHECKS.flatMap((check) => check(program))].sort(
    (a, b) => a.span.start - b.span.start,
  );
}
