import type { RefObject, VNode } from 'preact';
import type { RunSummary } from '../../../../server/src/protocol/runs';
import { useMessages } from '../common/messages';
import { Notice } from '../common/notice';
import { Rich } from '../common/rich';
import { useStepKeys } from './keys';
import { Legend } from './legend';
import { LineList } from './line-list';
import type { Navigator } from './navigator';
import { Stepper } from './stepper';

interface WalkthroughProps {
  navigator: Navigator;
  list: RefObject<HTMLDivElement | null>;
  summary: RunSummary | undefined;
}

export function Walkthrough({ navigator, list, summary }: WalkthroughProps): VNode {
  const messages = useMessages();
  useStepKeys(navigator);
  return (
    <section class="section walkthrough" aria-label={messages.text('walkthrough')}>
      <div class="section-heading">
        <h2>{messages.text('walkthrough')}</h2>
        <Stepper navigator={navigator} />
      </div>
      {summary?.queryClass && (
        <p class="query-class">
          <Rich text={summary.queryClass} />
        </p>
      )}
      <LineList navigator={navigator} box={list} />
      {summary?.recordingNote && (
        <Notice tone="info">
          <Rich text={summary.recordingNote} />
        </Notice>
      )}
      <Legend selection={navigator.selection} />
    </section>
  );
}
