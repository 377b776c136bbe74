// Runs a goal, and holds what it gives against its transcript.
import { ANSWER_TESTS } from '../messages/answer-tests';
import { Translator } from '../messages/translator';
import { oneLine } from '../program/one-line';
import type { Language } from '../protocol/basics';
import type { Binding } from '../protocol/runs';
import type { TestResult } from '../protocol/testing';
import type { Run } from '../runs/run';
import type { SideQueries } from '../runs/side-queries';
import type { AnswerTest } from './answer-tests';
import { errored, NOT_RUN, observed } from './run-result';
import { isSameSolution } from './same-solution';
import { solutionText, transcriptText } from './transcript-text';
import type { Transcript } from './transcript';

type Say = Translator<keyof typeof ANSWER_TESTS>;

const MAX_QUOTED_LENGTH = 200;

export async function runAnswerTest(
  test: AnswerTest,
  sideQueries: SideQueries,
  language: Language,
): Promise<TestResult> {
  const { goal } = test;
  const expected = checkable(test);
  const isComplete = expected.count !== undefined || expected.error !== undefined;
  const run = await sideQueries.ask({
    goal: goal.text,
    askedGoals: goal.offset === undefined ? [] : [goal.offset],
    // One more than there should be shows that there are too many.
    solutions: Math.max(expected.solutions.length, expected.count ?? 0) + (isComplete ? 1 : 0),
    maxRecordedSteps: 1,
    seconds: sideQueries.limits.time,
  });
  if (!run) return NOT_RUN;
  const say = new Translator(ANSWER_TESTS, language);
  const isRight = expected.solutions.map((shown, index) => {
    const found = run.solutions[index];
    return found !== undefined && isSameSolution(shown, found, test.vocabulary);
  });
  const wrong = wrongSolution(test, isRight.indexOf(false), run, say);
  const isBroken = errorOf(run) !== undefined && errorOf(run) !== expected.error;
  const output = run.output.slice(run.loadingOutputLength);
  const isOutputRight = expected.printed.length === 0 || gist(expected.printed.join('\n')) === gist(output);
  const message =
    wrong ??
    (isBroken ? whyBroken(expected, run, say) : wrongEnding(expected, run, say)) ??
    (isOutputRight ? undefined : say.text('wrongOutput'));
  if (message === undefined) return { outcome: 'passed', ...observed(run) };

  const actual = {
    // What is right is spelled as in the transcript, so that a diff marks only what is wrong.
    solutions: run.solutions.map((found, index) => (isRight[index] && expected.solutions[index]) || found),
    count:
      run.status === 'finished' && (isComplete || isRight.includes(false)) ? run.solutions.length : undefined,
    error: errorOf(run),
    printed: isOutputRight
      ? expected.printed
      : output
          .trimEnd()
          .split('\n')
          .map((line) => line.trim()),
  };
  return {
    ...(isBroken && wrong === undefined ? errored(run, language) : { outcome: 'failed', ...observed(run) }),
    message: run.hasAskedForInput ? `${message} ${say.text('noInput')}` : message,
    expected: transcriptText(expected, test.vocabulary),
    actual: transcriptText(actual, test.vocabulary),
  };
}

/** A goal without variables stops at its first proof, so nothing that is shown after that can be checked. */
function checkable({ transcript, vocabulary }: AnswerTest): Transcript {
  const { solutions, count = 0, printed, printedFirst, end } = transcript;
  if (vocabulary.variables.size > 0 || Math.max(solutions.length, count) === 0) return transcript;
  return { solutions: [[]], printed: printed.slice(0, printedFirst), printedFirst, end };
}

function wrongSolution(
  { transcript, vocabulary }: AnswerTest,
  index: number,
  run: Run,
  say: Say,
): string | undefined {
  const [shown, found] = [transcript.solutions[index], run.solutions[index]];
  if (!shown || !found) return undefined;
  const stranger = shown.find(({ name }) => !name.startsWith('_') && !vocabulary.variables.has(name));
  if (stranger) return say.text('noSuchVariable', { name: stranger.name });
  return say.text('wrongSolution', { number: index + 1, expected: quoted(shown), actual: quoted(found) });
}

function whyBroken({ solutions, count }: Transcript, run: Run, say: Say): string {
  const { message = '' } = errored(run, say.language);
  const isAfterLast = solutions.length > 0 && run.solutions.length === count;
  return isAfterLast ? `${message} ${say.text('afterLast')}` : message;
}

function wrongEnding({ solutions: shown, count, error }: Transcript, run: Run, say: Say): string | undefined {
  const { length } = run.solutions;
  const wanted = Math.max(shown.length, count ?? 0);
  if (length < wanted) return say.text('tooFew', { count: length, expected: wanted });
  if (error !== undefined)
    return errorOf(run) === error && length === wanted ? undefined : say.text('noError', { error });
  const extra = count === undefined ? undefined : run.solutions[count];
  if (!extra) return undefined;
  return count === 0 && extra.length === 0
    ? say.text('succeeds')
    : say.text('tooMany', { count: wanted, actual: quoted(extra) });
}

/** Named as in a `Transcript`. */
function errorOf({ status, end }: Run): string | undefined {
  if (end?.kind === 'error') return end.error.formal?.name ?? end.error.term;
  if (end?.kind === 'limit')
    return end.limit === 'depth' || end.limit === 'memory' ? 'resource_error' : `${end.limit}_limit`;
  return status === 'error' ? end?.kind : undefined;
}

function quoted(solution: readonly Binding[]): string {
  return oneLine(solutionText(solution), MAX_QUOTED_LENGTH);
}

/** Output without what a comment or another system changes: layout, comment marks and variables' numbers. */
function gist(output: string): string {
  return output.replace(/^[ \t%*]+|\s/gm, '').replace(/_[GL]?\d+/g, '_');
}
