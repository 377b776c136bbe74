import type { VNode } from 'preact';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';
import { tellHost } from '../host';

export function KeepButton(): VNode | null {
  const messages = useMessages();
  const { run } = useRun();
  const { status, solutionCount } = run.progress;
  const hasAnswer = status === 'finished' || (solutionCount > 0 && ['paused', 'stopped'].includes(status));
  if (!hasAnswer || run.stale) return null;
  return (
    <button
      class="button"
      title={messages.text('keepAnswerHint')}
      onClick={() => tellHost({ type: 'keepAnswer', runKey: run.key })}
    >
      {messages.text('keepAnswer')}
    </button>
  );
}
