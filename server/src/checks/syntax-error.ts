import type { SyntaxProblem } from '../syntax/problem';
import type { Problem } from './problem';

export function fromSyntaxProblem(problem: SyntaxProblem): Problem {
  const { span, reason } = problem;
  return { code: 'syntax-error', severity: 'error', span, message: reason, arguments: problem.arguments };
}
