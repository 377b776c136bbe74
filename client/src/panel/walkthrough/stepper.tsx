import type { VNode } from 'preact';
import type { Row } from '../../../../server/src/protocol/runs';
import { IconButton } from '../common/icon';
import { useMessages, type Messages } from '../common/messages';
import { useRun } from '../common/run-context';
import type { Navigator } from './navigator';

export function Stepper({ navigator }: { navigator: Navigator }): VNode {
  const messages = useMessages();
  const { status, stepCount } = useRun().run.progress;
  return (
    <div class="tools">
      <span class="position" aria-live={status === 'running' ? 'off' : 'polite'}>
        {positionText(messages, navigator.selection?.row, stepCount)}
      </span>
      <IconButton
        icon="left"
        label={messages.text('stepBack')}
        enabled={navigator.neighbour('back') !== undefined}
        onClick={() => void navigator.step('back')}
      />
      <IconButton
        icon="right"
        label={messages.text('stepForward')}
        enabled={navigator.neighbour('forward') !== undefined}
        onClick={() => void navigator.step('forward')}
      />
    </div>
  );
}

function positionText(messages: Messages, row: Row | undefined, count: number): string {
  if (!row || row.step === 0) return messages.text('stepCount', { count });
  return messages.text(row.kind === 'step' ? 'atStep' : 'afterStep', { step: row.step, count });
}
