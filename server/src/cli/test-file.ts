// Runs the tests of one program. Whatever is wrong with the program is a result, and stops no other.
import { fromSyntaxProblem } from '../checks/syntax-error';
import { TEST_COMMAND } from '../messages/answer-tests';
import { CLI_TESTS } from '../messages/cli-tests';
import { Translator } from '../messages/translator';
import type { Program } from '../program/model';
import { readProgram } from '../program/read-program';
import { readWithLoads } from '../program/read-with-loads';
import type { TestCase, TestResult } from '../protocol/testing';
import { sourcesIn } from '../runs/files';
import { SideQueries } from '../runs/side-queries';
import { findTests, type Test } from '../testing/find-tests';
import { runTest } from '../testing/run-test';
import { withBlocksOf } from '../testing/shared-blocks';
import { Refusal, type CliContext, type FileOptions } from './context';
import { limitsOf, type LimitOptions } from './option-values';
import { SourceFile } from './source-file';

export type Say = Translator<keyof typeof TEST_COMMAND>;
export type FileTestOptions = FileOptions & LimitOptions;

export interface Reported extends Omit<TestResult, 'covered' | 'span'>, Pick<TestCase, 'name' | 'suite'> {
  /** The program that was tested. */
  readonly path: string;
  /** The file that holds the test, and so `line`, if that is another. */
  readonly testsPath?: string;
  readonly line: number | null;
  /** `file` stands for a program that cannot be read or parsed, or that the tests do not fit. */
  readonly kind: TestCase['kind'] | 'file';
  readonly seconds: number;
  readonly isUnreadable?: true;
}

interface Plan {
  /** What is loaded for each test. */
  readonly text: string;
  /** Each test as it is written, and as it runs. It cannot run if a syntax error in the program has swallowed it. */
  readonly tests: readonly (readonly [TestCase, Test | undefined])[];
}

/** With `shared`, the tests of that file take the place of the program's own. */
export async function* testFile(
  path: string,
  shared: SourceFile | undefined,
  options: FileTestOptions,
  context: CliContext,
): AsyncGenerator<Reported> {
  const { language } = context.say;
  const say = new Translator(TEST_COMMAND, language);
  const asWhole = {
    path,
    kind: 'file',
    name: say.text('reading'),
    outcome: 'errored',
    output: '',
    seconds: 0,
  } as const;
  let file: SourceFile;
  try {
    file = await SourceFile.read(path, options, context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { ...asWhole, line: null, message: error.message, isUnreadable: true };
    return;
  }
  if (file.tellIfForeign(options, context)) return;

  const { program } = await file.readProgram(options.dialect);
  const [problem] = program.problems
    .slice(0, 1)
    .map((each) => file.problemJson(fromSyntaxProblem(each), language));
  const syntaxError =
    problem && say.text('syntaxError', { line: problem.line ?? 0, reason: problem.message });
  const { text, tests } = shared ? await sharedPlan(file, program, shared) : ownPlan(program);
  // The tests may be in another dialect than the program, which must not go unmarked.
  if (shared && tests.length === 0) {
    const message = new Translator(CLI_TESTS, language).text('otherDialect', {
      path: shared.path,
      dialect: program.dialect,
    });
    yield { ...asWhole, line: null, message };
  }
  const source = { text, file: file.name, dialect: program.dialect, askedGoals: [] };
  const sideQueries = new SideQueries(context.startWorker, source, file.files, limitsOf(options));
  let isSyntaxErrorTold = false;
  try {
    for (const [{ kind, name, suite, span }, test] of tests) {
      const start = Date.now();
      const result: Omit<TestResult, 'covered'> = test
        ? await runTest(test, sideQueries, language)
        : { outcome: 'errored', output: '' };
      const { outcome, expected, actual, output } = result;
      const cause = outcome === 'failed' || outcome === 'errored' ? syntaxError : undefined;
      isSyntaxErrorTold ||= cause !== undefined;
      const isInProgram =
        result.span && (file.isElsewhere(result.span) || result.span.start < file.text.length);
      const place = isInProgram ? file.prefixFor(result.span) : '';
      const message =
        [result.message && place + result.message, cause].filter(Boolean).join('\n') || undefined;
      const { line } = (shared ?? file).placeOf(span);
      const seconds = (Date.now() - start) / 1000;
      yield {
        path,
        testsPath: shared?.path,
        line,
        kind,
        name,
        suite,
        outcome,
        message,
        expected,
        actual,
        output,
        seconds,
      };
    }
  } finally {
    sideQueries.close();
  }
  // The clause that was skipped may have been a test.
  if (problem && !isSyntaxErrorTold) yield { ...asWhole, line: problem.line, message: syntaxError };
}

function ownPlan(program: Program): Plan {
  return { text: program.text, tests: findTests(program).map((test) => [test, test]) };
}

async function sharedPlan(file: SourceFile, program: Program, shared: SourceFile): Promise<Plan> {
  const { dialect, operators } = program;
  const testsProgram = readProgram(shared.text, dialect, operators);
  const text = withBlocksOf(testsProgram, program);
  const joined = await readWithLoads({ text, file: file.name, dialect }, sourcesIn(file.files));
  const inBlocks = new Map(findTests(joined.program).map((test) => [test.id, test]));
  const tests = findTests(testsProgram).map((test): Plan['tests'][number] => [
    test,
    // Without an offset, since the goal is not in the program's text.
    test.kind === 'answers' ? { ...test, goal: { text: test.goal.text } } : inBlocks.get(test.id),
  ]);
  return { text, tests };
}
