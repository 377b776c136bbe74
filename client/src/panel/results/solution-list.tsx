import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dialect } from '../../../../server/src/protocol/basics';
import type { SolutionView } from '../../../../server/src/protocol/runs';
import { useMessages } from '../common/messages';
import { BindingText } from '../common/rich';
import type { PagePosition } from './paging';
import { usePageScroll } from './use-page-scroll';

interface SolutionListProps {
  solutions: readonly SolutionView[];
  dialect: Dialect | undefined;
  position: PagePosition;
  onShowStep: (step: number) => void;
}

export function SolutionList({ solutions, dialect, position, onShowStep }: SolutionListProps): VNode {
  const messages = useMessages();
  const scroll = usePageScroll<HTMLOListElement>(position, solutions);
  // The links share one tab stop, so that Tab does not have to pass a hundred of them.
  const [focused, setFocused] = useState<SolutionView['number']>();
  const tabStop = solutions.some(({ number }) => number === focused) ? focused : solutions[0]?.number;

  return (
    <ol class="section-body solution-list" {...scroll} onKeyDown={moveBetweenLinks}>
      {solutions.map(({ number, bindings, delayed, step }) => (
        <li key={number}>
          <span class="solution-number">{number}</span>
          <span class="bindings">
            {bindings.length === 0 && !delayed && messages.text('true')}
            {bindings.map((binding) => (
              <BindingText key={binding.name} {...binding} dialect={dialect} />
            ))}
            {delayed?.map((goal, index) => (
              <code key={index} title={messages.text('delayedHint')}>
                {goal}
              </code>
            ))}
          </span>
          {step !== undefined && step > 0 && (
            <button
              class="link"
              tabIndex={number === tabStop ? 0 : -1}
              onFocus={() => setFocused(number)}
              onClick={() => onShowStep(step)}
            >
              {messages.text('solutionStep', { step })}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

function moveBetweenLinks(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  const item = (event.target as Element).closest('li');
  const neighbour = event.key === 'ArrowUp' ? item?.previousElementSibling : item?.nextElementSibling;
  const link = neighbour?.querySelector('button');
  if (!link) return;
  event.preventDefault();
  link.focus();
}
