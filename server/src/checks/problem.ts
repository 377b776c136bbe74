import type { DiagnosticKey } from '../messages/diagnostics';
import type { Span } from '../protocol/basics';

export type ProblemCode =
  | 'syntax-error'
  | 'skipped-clause'
  | 'wrong-encoding'
  | 'unknown-predicate'
  | 'unsupported-library'
  | 'singleton-variable';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** Plain data; `describeProblem` puts it into words. */
export interface Problem {
  readonly code: ProblemCode;
  readonly severity: Severity;
  readonly span: Span;
  readonly message: DiagnosticKey;
  readonly arguments: Readonly<Record<string, string | number>>;
}
