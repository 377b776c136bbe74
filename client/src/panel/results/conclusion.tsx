import type { VNode } from 'preact';
import type { RunSummary } from '../../../../server/src/protocol/runs';
import { Icon } from '../common/icon';
import { Linked } from '../common/linked';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';
import { needsReason } from '../why/needs-reason';

interface ConclusionProps {
  summary: RunSummary | undefined;
  onWhy: () => void;
}

export function Conclusion({ summary, onWhy }: ConclusionProps): VNode {
  const messages = useMessages();
  const { progress } = useRun().run;
  const { status } = progress;
  const { verdict, conclusion } = summary ?? {};

  if (status === 'running' || status === 'waitingForInput') {
    return (
      <div class="conclusion remark" role="status">
        {status === 'running' && <span class="spinner" />}
        <p>{messages.text(status === 'running' ? 'searching' : 'waitingForInput')}</p>
      </div>
    );
  }
  return (
    <div class="conclusion remark" role="status">
      {status === 'error' && <Icon name="error" label={messages.text('error')} />}
      {(status === 'limit' || status === 'outOfTime') && (
        <Icon name="warning" label={messages.text('warning')} />
      )}
      {verdict && <Icon name={verdict === 'yes' ? 'check' : 'cross'} />}
      <p class={verdict && 'verdict'}>
        {conclusion && <Linked {...conclusion} />}{' '}
        {conclusion && needsReason(progress, summary) && (
          <button class="link why-link" onClick={onWhy}>
            {messages.text('why')}
          </button>
        )}
      </p>
    </div>
  );
}
