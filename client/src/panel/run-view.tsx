import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { PanelRun } from '../../../server/src/protocol/panel';
import { useMessages } from './common/messages';
import { Notice } from './common/notice';
import { RunContext } from './common/run-context';
import { useLatest } from './common/use-latest';
import { askAbout, tellHost } from './host';
import { Output } from './results/output';
import { Results } from './results/results';
import { Warnings } from './results/warnings';
import { useNavigator } from './walkthrough/use-navigator';
import { Walkthrough } from './walkthrough/walkthrough';

export function RunView({ run }: { run: PanelRun }): VNode {
  const messages = useMessages();
  const { language } = messages;
  const { status, solutionCount, outputLength, rowCount } = run.progress;
  const ask = useMemo(() => askAbout(run), []);
  const navigator = useNavigator(run, ask, language);
  const summary = useLatest(
    () => ask('prologLens/summary', { language }),
    [language, status, solutionCount, rowCount],
  );

  const list = useRef<HTMLDivElement>(null);

  function showStep(step: number): void {
    list.current?.focus();
    void navigator.goToStep(step);
  }

  return (
    <RunContext value={{ run, ask }}>
      {run.stale && (
        <Notice tone="info">
          {messages.text('stale')}{' '}
          <button class="link" onClick={() => tellHost({ type: 'runAgain' })}>
            {messages.text('runAgain')}
          </button>
        </Notice>
      )}
      {summary && summary.warnings.length > 0 && <Warnings warnings={summary.warnings} />}
      <Results summary={summary} onShowStep={showStep} />
      {(outputLength > 0 || status === 'waitingForInput') && <Output />}
      {rowCount > 0 && <Walkthrough navigator={navigator} list={list} summary={summary} />}
    </RunContext>
  );
}
