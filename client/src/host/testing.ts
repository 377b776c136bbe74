import {
  debug,
  Disposable,
  TestRunProfileKind,
  tests,
  workspace,
  type FileCoverage,
  type StatementCoverage,
  type TestItem,
  type TestRun,
  type TestRunRequest,
  type TextDocument,
} from 'vscode';
import { TEST_EXPLORER } from '../../../server/src/messages/test-explorer';
import { Translator } from '../../../server/src/messages/translator';
import type { GoalText } from '../../../server/src/protocol/basics';
import { configurationFor } from './debug-target';
import { debugGoal } from './debugging';
import type { TestProgress } from '../../../server/src/protocol/test-explorer';
import type { LanguageServer } from './language-server';
import type { PanelController } from './panel-controller';
import { onDidChangeLanguage, panelLanguage } from './settings';
import { TestSession } from './testing-run';
import { TestTree } from './testing-tree';

export function registerTesting(panel: PanelController, server: LanguageServer): Disposable {
  const controller = tests.createTestController('prologLens', 'Prolog Lens');
  const tree = new TestTree(controller, server);
  const onProgress = new Map<string, (progress: TestProgress) => void>();
  const details = new WeakMap<FileCoverage, StatementCoverage[]>();

  /** The tests that were asked for, a file at a time, as each file stands when its turn comes. */
  async function* chosen({ include, exclude }: TestRunRequest): AsyncGenerator<[TextDocument, TestItem[]]> {
    const leaves = (item: TestItem, isIncluded: boolean): TestItem[] => {
      if (exclude?.includes(item)) return [];
      const isWanted = isIncluded || !!include?.includes(item);
      if (tree.tests.has(item)) return isWanted ? [item] : [];
      return [...item.children].flatMap(([, child]) => leaves(child, isWanted));
    };
    for (const [, file] of [...controller.items]) {
      if (!file.uri || leaves(file, !include).length === 0) continue;
      const document = await workspace.openTextDocument(file.uri);
      await tree.update(file.uri);
      if (controller.items.get(file.id)) yield [document, leaves(file, !include)];
    }
  }

  async function runTests(request: TestRunRequest): Promise<void> {
    const run = controller.createTestRun(request);
    const session = new TestSession(run, server, onProgress);
    try {
      for await (const [document, items] of chosen(request)) {
        if (run.token.isCancellationRequested) return;
        for (const item of items) run.enqueued(item);
        await session.runFile(document, items);
      }
      for (const [file, clauses] of request.profile === coverage ? session.coverage() : []) {
        details.set(file, clauses);
        run.addCoverage(file);
      }
      if (session.firstFailure && !run.token.isCancellationRequested) await explain(session.firstFailure);
    } finally {
      run.end();
    }
  }

  async function explain(item: TestItem): Promise<void> {
    const test = tree.tests.get(item);
    if (!test || !item.uri) return;
    // The walkthrough must start from a fresh program, as the test did.
    await server.request('prologLens/reset', { uri: item.uri.toString() });
    await panel.run(await workspace.openTextDocument(item.uri), test.goal);
  }

  /** Of several tests, the next starts when the one before has run to its end. Stop and Cancel end them all. */
  async function debugTests(request: TestRunRequest): Promise<void> {
    const run = controller.createTestRun(request, undefined, false);
    try {
      for await (const [document, items] of chosen(request)) {
        for (const test of items.flatMap((item) => tree.tests.get(item) ?? [])) {
          if (run.token.isCancellationRequested || !(await debugToEnd(document, test.goal, run))) return;
        }
      }
    } finally {
      run.end();
    }
  }

  const label = (key: 'run' | 'debug' | 'coverage'): string =>
    new Translator(TEST_EXPLORER, panelLanguage()).text(key);
  const running = controller.createRunProfile(label('run'), TestRunProfileKind.Run, runTests, true);
  const debugging = controller.createRunProfile(label('debug'), TestRunProfileKind.Debug, debugTests, true);
  const coverage = controller.createRunProfile(
    label('coverage'),
    TestRunProfileKind.Coverage,
    runTests,
    true,
  );
  coverage.loadDetailedCoverage = (_, file) => Promise.resolve(details.get(file) ?? []);
  return Disposable.from(
    controller,
    tree,
    onDidChangeLanguage(() => {
      running.label = label('run');
      debugging.label = label('debug');
      coverage.label = label('coverage');
    }),
    server.onTestProgress((progress) => onProgress.get(progress.key)?.(progress)),
  );
}

/** Resolves when the session has ended or the run is cancelled; to false if no session could start. */
async function debugToEnd(document: TextDocument, goal: GoalText, run: TestRun): Promise<boolean> {
  const target: unknown = configurationFor(document, goal).target;
  const listeners: Disposable[] = [];
  // By its id: after Restart, the end of the session before, on the same target, is still to be announced.
  let sessionId: string | undefined;
  const ended = new Promise<void>((resolve) => {
    listeners.push(
      run.token.onCancellationRequested(() => resolve()),
      debug.onDidStartDebugSession(({ id, configuration }) => {
        if (configuration.target === target) sessionId ??= id;
      }),
      debug.onDidTerminateDebugSession(({ id }) => {
        if (id === sessionId) resolve();
      }),
    );
  });
  try {
    const hasStarted = await debugGoal(document, goal, run);
    if (hasStarted) await ended;
    return hasStarted;
  } finally {
    Disposable.from(...listeners).dispose();
  }
}
