// The parts of a test's result that any run gives.
import { plainText } from '../messages/translator';
import { summarise } from '../narration/summary';
import type { Language } from '../protocol/basics';
import type { ClauseMatches, TestResult } from '../protocol/testing';
import type { Run } from '../runs/run';

/** For a test whose side queries were closed before it ended. */
export const NOT_RUN: TestResult = { outcome: 'skipped', output: '', covered: [] };

/** The run must have counted its steps, as it does with `maxRecordedSteps: 1`. */
export function observed({ transcript, cost }: Run): Pick<TestResult, 'output' | 'covered'> {
  const covered = (cost?.predicates ?? [])
    .flatMap(({ clauses }) => clauses)
    .flatMap(({ source, matches }): ClauseMatches[] =>
      source && matches > 0 ? [{ span: source.span, matches }] : [],
    );
  return { output: transcript, covered };
}

/** For a run that ended in an error or at a limit. */
export function errored(run: Run, language: Language): TestResult {
  const { conclusion } = summarise(run, language);
  return {
    outcome: 'errored',
    message: plainText(conclusion?.text ?? []),
    ...(conclusion?.span && { span: conclusion.span }),
    ...observed(run),
  };
}
