import type { VNode } from 'preact';
import type { RunSummary } from '../../../../server/src/protocol/runs';
import { Icon } from '../common/icon';
import { Linked } from '../common/linked';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';

export function Conclusion({ summary }: { summary: RunSummary | undefined }): VNode {
  const messages = useMessages();
  const { status } = useRun().run.progress;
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
      <p class={verdict && 'verdict'}>{conclusion && <Linked {...conclusion} />}</p>
    </div>
  );
}
