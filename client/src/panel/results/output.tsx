import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRun } from '../common/run-context';
import { Section } from '../common/section';
import { useLatest } from '../common/use-latest';
import { InputLine } from './input-line';
import { Pager } from './pager';
import { pageAt, type PagePosition } from './paging';
import { usePageScroll } from './use-page-scroll';

/** In UTF-16 units: little enough to lay out again each time that a busy program writes. */
const PAGE_SIZE = 20_000;

export function Output(): VNode {
  const { run, ask } = useRun();
  const { status, outputLength } = run.progress;
  const [position, setPosition] = useState<PagePosition>('last');
  const page = pageAt(position, PAGE_SIZE, outputLength);
  const text = useLatest(() => ask('prologLens/output', page), [page.start, page.count]);
  const scroll = usePageScroll<HTMLPreElement>(position, text);

  return (
    <Section
      name="output"
      tools={<Pager page={page} total={outputLength} caption="characterRange" onMove={setPosition} />}
      footer={status === 'waitingForInput' && <InputLine />}
    >
      {outputLength > 0 && (
        <pre class="section-body" tabIndex={0} {...scroll}>
          {text}
        </pre>
      )}
    </Section>
  );
}
