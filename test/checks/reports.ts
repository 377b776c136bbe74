import { checkProgram } from '../../server/src/checks/check-program';
import { describeProblem } from '../../server/src/checks/describe-problem';
import type { ProblemCode } from '../../server/src/checks/problem';
import { readProgram } from '../../server/src/program/read-program';

export interface Report {
  readonly line: number;
  readonly underlined: string;
  readonly message: string;
}

export function reportsOf(text: string, code: ProblemCode): Report[] {
  return checkProgram(readProgram(text))
    .filter((problem) => problem.code === code)
    .map((problem) => ({
      line: text.slice(0, problem.span.start).split('\n').length,
      underlined: text.slice(problem.span.start, problem.span.end),
      message: describeProblem(problem, 'en'),
    }));
}
