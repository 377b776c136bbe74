import type { Program } from '../program/model';
import { variablesOf, type Term, type Variable } from '../syntax/term';
import type { Problem } from './problem';

export function singletonVariables({ statements }: Program): Problem[] {
  return statements
    .flatMap((statement) => (statement.kind === 'directive' ? [] : usedOnce(statement.source)))
    .filter(({ name }) => !name.startsWith('_'))
    .map(({ name, span }) => ({
      code: 'singleton-variable',
      severity: 'warning',
      span,
      message: 'singleton-variable',
      arguments: { name },
    }));
}

function usedOnce(clause: Term): Variable[] {
  const variables = variablesOf(clause);
  const counts = new Map<string, number>();
  for (const { name } of variables) counts.set(name, (counts.get(name) ?? 0) + 1);
  return variables.filter(({ name }) => counts.get(name) === 1);
}
