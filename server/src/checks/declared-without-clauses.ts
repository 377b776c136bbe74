import type { Problem } from './problem';
import type { Scope } from './types/scope';

export function declaredWithoutClauses(scope: Scope): Problem[] {
  const { declarations, sections } = scope.program;
  // A file of declarations is there to be included, and a global predicate may be defined in another module.
  if (!sections.some(({ kind }) => kind === 'clauses' || kind === 'goal')) return [];
  const globals = sections.filter(({ isGlobal }) => isGlobal).map(({ body }) => body);
  const defined = new Set(
    scope.programs.flatMap(({ predicates }) => [...predicates.keys()].map((each) => each.toLowerCase())),
  );
  return declarations
    .filter(
      ({ name, arity, dynamic, span }) =>
        !dynamic &&
        !defined.has(`${name.toLowerCase()}/${arity}`) &&
        !scope.mayBeUnseen(name) &&
        !globals.some(({ start, end }) => start <= span.start && span.end <= end),
    )
    .map(({ name, arity, nameSpan }) => ({
      code: 'declared-without-clauses',
      severity: 'warning',
      span: nameSpan,
      message: 'declared-without-clauses',
      arguments: { predicate: `${name}/${arity}` },
    }));
}
