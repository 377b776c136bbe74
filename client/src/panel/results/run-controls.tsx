import type { VNode } from 'preact';
import { isLive, SOLUTIONS_PER_BATCH } from '../../../../server/src/protocol/panel';
import { ignoreRefusal } from '../ask';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';

export function RunControls({ onMore }: { onMore: (solutions: number | 'all') => void }): VNode | null {
  const messages = useMessages();
  const { run, ask } = useRun();
  const { status, solutionCount } = run.progress;
  if (!isLive(status)) return null;

  const paused = status === 'paused';
  // These stay while the search goes on, so that they keep the keyboard's focus.
  const more = (solutions: number | 'all', label: string, hint: string): VNode => (
    <button class="button" title={hint} aria-disabled={!paused} onClick={() => paused && onMore(solutions)}>
      {label}
    </button>
  );
  return (
    <div class="run-controls">
      {solutionCount > 0 && (
        <>
          {more(
            SOLUTIONS_PER_BATCH,
            messages.text('next'),
            messages.text('nextHint', { count: SOLUTIONS_PER_BATCH }),
          )}
          {more('all', messages.text('all'), messages.text('allHint'))}
        </>
      )}
      <button
        class="button"
        title={messages.text('stopHint')}
        onClick={() => void ask('prologLens/stop', {}).catch(ignoreRefusal)}
      >
        {messages.text('stop')}
      </button>
    </div>
  );
}
