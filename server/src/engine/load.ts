import type { Clause, Program } from '../program/model';
import { indicatorOf, type Term } from '../syntax/term';
import type { LoadWarning, RunEnd } from '../trace/outcome';
import { reportError } from './answers';
import { PrologError } from './errors';
import type { Session } from './session';
import { fromTau } from './terms/convert';

export interface LoadHost {
  warn(warning: LoadWarning): void;
  prove(goal: Term): Promise<RunEnd>;
}

/**
 * Adds the clauses and runs the directives in order, then the `initialization` goals that will not be asked
 * as queries. What goes wrong is a warning; an end is returned only for a stop or a limit.
 */
export async function load(
  session: Session,
  program: Program,
  askedGoals: readonly number[],
  host: LoadHost,
): Promise<RunEnd | undefined> {
  for (const problem of program.problems) host.warn({ kind: 'syntax', problem });
  for (const { name, arity, dynamic } of program.declarations) {
    if (dynamic && !session.database.isProtected(name, arity)) session.database.declareDynamic(name, arity);
  }
  for (const clauses of program.predicates.values())
    for (const { kind, number } of clauses)
      session.store.lastNumber[kind] = Math.max(session.store.lastNumber[kind], number);

  const initializations = program.goals
    .filter(({ origin, span }) => origin === 'initialization' && !askedGoals.includes(span.start))
    .map(({ term, span }) => ({ kind: 'directive', goal: term, span }) as const);
  for (const statement of [...program.statements, ...initializations]) {
    if (statement.kind !== 'directive') {
      consult(session, statement, host);
      continue;
    }
    const end = await host.prove(statement.goal);
    if (end.kind === 'stopped' || end.kind === 'limit') return end;
    if (end.kind === 'exhausted') host.warn({ kind: 'directiveFailed', span: statement.span });
    if (end.kind === 'error') host.warn({ kind: 'directiveError', error: end.error });
  }
  return undefined;
}

function consult(session: Session, clause: Clause, host: LoadHost): void {
  try {
    session.consult(clause);
  } catch (error) {
    if (!(error instanceof PrologError)) throw error;
    const ball = fromTau(error.ballFor(indicatorOf(clause.head)));
    host.warn({ kind: 'clauseRefused', error: reportError({ ball, site: clause.head }, session.notation) });
  }
}
