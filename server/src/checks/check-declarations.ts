import type { Program } from '../program/model';
import type { LoadedFiles } from '../program/read-with-loads';
import { declaredWithoutClauses } from './declared-without-clauses';
import { missingNondeterm } from './missing-nondeterm';
import type { Problem } from './problem';
import { staticFactsModified } from './static-predicate-modified';
import { typeMismatches } from './type-mismatch';
import { Scope } from './types/scope';
import { sentencesOf } from './types/sentences';
import { undeclaredPredicates } from './undeclared-predicate';
import { unknownDomains } from './unknown-domain';

/** Checks a Turbo file against its declarations. Undefined for a file that has none to go by. */
export function checkDeclarations(program: Program, loaded: LoadedFiles | undefined): Problem[] | undefined {
  if (program.dialect !== 'turbo' || program.isVip7) return undefined;
  const scope = new Scope(program, loaded);
  if (!scope.declaresPredicates) return undefined;
  const sentences = sentencesOf(program);
  return [
    ...unknownDomains(scope),
    ...undeclaredPredicates(sentences, scope),
    ...declaredWithoutClauses(sentences, scope),
    ...staticFactsModified(sentences, scope),
    ...typeMismatches(sentences, scope),
    ...missingNondeterm(sentences, program),
  ];
}
