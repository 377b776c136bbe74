// Asks the plunit module for one test's verdict, and puts it into words.
import { PLUNIT_MESSAGES, type PlunitMessage } from '../messages/plunit';
import { Translator } from '../messages/translator';
import type { Language } from '../protocol/basics';
import type { TestOutcome, TestResult } from '../protocol/testing';
import type { SideQueries } from '../runs/side-queries';
import type { PlunitTest } from './plunit-tests';
import { errored, NOT_RUN, observed } from './run-result';

/** Any other verdict is a failure. */
const OUTCOMES: Partial<Record<PlunitMessage, TestOutcome>> = {
  blocked: 'skipped',
  unmet: 'skipped',
  notLoaded: 'skipped',
  badOption: 'errored',
  setupFailed: 'errored',
};
const WITH_DIFF: readonly PlunitMessage[] = ['wrongAnswer', 'wrongAnswers', 'wrongError'];

export async function runPlunitTest(
  { address }: PlunitTest,
  sideQueries: SideQueries,
  language: Language,
): Promise<TestResult> {
  const run = await sideQueries.ask({
    goal: `lens_plunit:'$verdict'(${address}, Kind, Expected, Actual, Case)`,
    solutions: 1,
    maxRecordedSteps: 1,
    seconds: sideQueries.limits.time,
  });
  if (!run) return NOT_RUN;
  const [solution] = run.solutions;
  if (!solution) return errored(run, language);
  const values = new Map(solution.map(({ name, value }) => [name, value]));
  const say = new Translator(PLUNIT_MESSAGES, language);
  const kind = values.get('Kind') as PlunitMessage | 'passed';
  const seen = observed(run);
  if (kind === 'passed') return { outcome: 'passed', ...seen };
  if (kind === 'choiceLeft')
    return { outcome: 'passed', ...seen, output: `${seen.output}% ${say.text(kind)}\n` };
  const [expected = '_', actual = '_', generated] = ['Expected', 'Actual', 'Case'].map((name) =>
    values.get(name),
  );
  const message = say.text(kind, { first: expected, second: actual });
  return {
    outcome: OUTCOMES[kind] ?? 'failed',
    message: generated === undefined ? message : `${message} ${say.text('inCase', { first: generated })}`,
    ...(WITH_DIFF.includes(kind) && { expected, actual }),
    ...seen,
  };
}
