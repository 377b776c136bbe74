import type { Program } from '../program/model';
import type { LoadedFiles } from '../program/read-with-loads';
import type { Problem } from './problem';
import { singletonVariables } from './singleton-variable';
import { fromSyntaxProblem } from './syntax-error';
import { unknownCallsOf } from './unknown-calls';
import { unknownPredicates } from './unknown-predicate';
import { unsupportedLibraries } from './unsupported-library';
import { wrongEncoding } from './wrong-encoding';

/** All the problems of a program, in file order. Nothing of the program is run. */
export function checkProgram(program: Program, loaded?: LoadedFiles): Problem[] {
  const syntaxErrors = program.problems
    .filter(({ reason }) => reason !== 'library-operator')
    .map(fromSyntaxProblem);
  // With its names garbled, nothing else can be said about a program.
  if (program.problems.some(({ reason }) => reason === 'wrong-encoding')) return syntaxErrors;
  const unknown = unknownCallsOf(program, loaded);
  return [
    ...syntaxErrors,
    ...wrongEncoding(program),
    ...unsupportedLibraries(program, loaded, unknown.calls),
    ...unknownPredicates(unknown),
    ...singletonVariables(program),
  ].sort((a, b) => a.span.start - b.span.start);
}
