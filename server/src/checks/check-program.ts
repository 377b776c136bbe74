import type { Program } from '../program/model';
import type { LoadedFiles } from '../program/read-with-loads';
import { checkDeclarations } from './check-declarations';
import type { Problem } from './problem';
import { singletonVariables } from './singleton-variable';
import { staticPredicatesModified } from './static-predicate-modified';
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
  const undecoded = wrongEncoding(program);
  // With its names garbled, nothing else can be said about a program.
  if (undecoded?.severity === 'error') return [undecoded];
  return [
    ...syntaxErrors,
    ...(undecoded ? [undecoded] : []),
    ...(checkDeclarations(program, loaded) ?? checkCalls(program, loaded)),
    ...staticPredicatesModified(program, loaded),
    ...singletonVariables(program),
  ].sort((a, b) => a.span.start - b.span.start);
}

function checkCalls(program: Program, loaded: LoadedFiles | undefined): Problem[] {
  const unknown = unknownCallsOf(program, loaded);
  return [
    ...unsupportedLibraries(program, loaded, unknown.calls),
    ...unknownPredicates(unknown, program.dialect),
  ];
}
