import { Fragment, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { plainText } from '../../../../server/src/messages/translator';
import {
  COST_COLUMNS,
  type CostOrder,
  type CostPage,
  type CostRow,
} from '../../../../server/src/protocol/cost';
import { isLive } from '../../../../server/src/protocol/panel';
import type { RowAddress } from '../../../../server/src/protocol/runs';
import { Icon } from '../common/icon';
import { Notice } from '../common/notice';
import { Rich } from '../common/rich';
import { useRun } from '../common/run-context';
import { useLatest } from '../common/use-latest';
import { Remembered, tellHost } from '../host';
import { useCostMessages } from './cost-messages';

const ROWS_PER_PAGE = 50;
/** Milliseconds between two looks at a run that is going on. */
const REFRESH_INTERVAL = 500;
const HEADINGS = ['name', ...COST_COLUMNS, 'share'] as const;

interface Arrangement {
  readonly heading: (typeof HEADINGS)[number];
  readonly isDescending: boolean;
  /** The predicates whose clauses are shown. */
  readonly opened: readonly string[];
}

const remembered = new Remembered<Arrangement>('costTable');

/** What the predicates and each list of clauses have in common. */
interface Listing {
  readonly order: CostOrder;
  readonly selected: RowAddress | undefined;
}

export function CostTable({ selected }: { selected: RowAddress | undefined }): VNode {
  const messages = useCostMessages();
  const { run } = useRun();
  const [arrangement, arrange] = useState<Arrangement>(
    remembered.get(run.key) ?? { heading: 'attempts', isDescending: true, opened: [] },
  );
  useLayoutEffect(() => remembered.set(run.key, arrangement), [arrangement]);
  const { heading, isDescending, opened } = arrangement;
  const listing = {
    order: { column: heading === 'share' ? 'attempts' : heading, isDescending },
    selected,
  } as const;
  const [page, showMore] = usePage(listing);

  const sortBy = (next: Arrangement['heading']): void =>
    arrange({ opened, heading: next, isDescending: next === heading ? !isDescending : next !== 'name' });
  const toggle = (key: string): void =>
    arrange({
      ...arrangement,
      opened: opened.includes(key) ? opened.filter((other) => other !== key) : [...opened, key],
    });

  return (
    <section>
      <h2 id="cost-title">
        {messages.text('table')}{' '}
        {page && (
          <span class="cost-total">
            {messages.text(isLive(run.progress.status) ? 'totalSoFar' : 'total', { count: page.steps })}
          </span>
        )}
      </h2>
      {page?.isPartial && <Notice tone="info">{messages.text('partial')}</Notice>}
      {run.progress.triesEveryClause && <Notice tone="info">{messages.text('ownClausesOnly')}</Notice>}
      <table class="cost-table" aria-labelledby="cost-title">
        <thead>
          <tr>
            {HEADINGS.map((each) => (
              <th
                key={each}
                scope="col"
                aria-sort={each !== heading ? undefined : isDescending ? 'descending' : 'ascending'}
              >
                <button title={messages.text(`${each}Hint`)} onClick={() => sortBy(each)}>
                  {messages.text(each)}
                  {each === heading && <Icon name="down" />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {page?.rows.map((row) => (
            <Fragment key={row.key}>
              <Counts row={row} steps={page.steps}>
                {row.hasClauses ? (
                  <button
                    class="cost-name"
                    aria-expanded={opened.includes(row.key)}
                    onClick={() => toggle(row.key)}
                  >
                    <Icon name={opened.includes(row.key) ? 'down' : 'right'} />
                    <Rich text={row.label} />
                  </button>
                ) : (
                  <span class="cost-name leaf">
                    <Rich text={row.label} />
                  </span>
                )}
              </Counts>
              {opened.includes(row.key) && <Clauses listing={listing} within={row.key} />}
            </Fragment>
          ))}
          <More page={page} onClick={showMore} />
        </tbody>
      </table>
    </section>
  );
}

function usePage({ order, selected }: Listing, within?: string): [CostPage | undefined, () => void] {
  const { language } = useCostMessages();
  const { run, ask } = useRun();
  const { status, solutionCount, outputLength } = run.progress;
  const [count, setCount] = useState(ROWS_PER_PAGE);
  // Past the end of the record, the progress of a run stands still while its counts go on.
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    if (status !== 'running') return undefined;
    const timer = setInterval(() => setLooks((earlier) => earlier + 1), REFRESH_INTERVAL);
    return () => clearInterval(timer);
  }, [status]);
  const moment = status === 'running' ? [looks, 0] : [solutionCount, outputLength];
  const page = useLatest(
    () => ask('prologLens/cost', { language, within, order, count, selected }),
    [language, order.column, order.isDescending, count, selected, status, ...moment],
  );
  return [page, () => setCount(count * 2)];
}

function Clauses({ listing, within }: { listing: Listing; within: string }): VNode {
  const { run } = useRun();
  const [page, showMore] = usePage(listing, within);
  return (
    <>
      {page?.rows.map(({ span, ...row }) => (
        <Counts key={row.key} row={row} steps={page.steps}>
          {span && !run.stale ? (
            <button
              class="cost-name clause"
              title={plainText(row.label)}
              onClick={() => tellHost({ type: 'goTo', runKey: run.key, span })}
            >
              <Rich text={row.label} />
            </button>
          ) : (
            <span class="cost-name clause">
              <Rich text={row.label} />
            </span>
          )}
        </Counts>
      ))}
      <More page={page} onClick={showMore} />
    </>
  );
}

function Counts({ row, steps, children }: { row: CostRow; steps: number; children: VNode }): VNode {
  const { language } = useCostMessages();
  const share = steps > 0 ? row.attempts / steps : 0;
  return (
    <tr aria-current={row.isCurrent ? 'step' : undefined}>
      <th scope="row">{children}</th>
      {COST_COLUMNS.map((column) => (
        <td key={column}>{row[column]?.toLocaleString(language)}</td>
      ))}
      <td>
        {share.toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 })}
        <svg class="cost-bar" aria-hidden="true">
          <rect width={`${share * 100}%`} height="100%" />
        </svg>
      </td>
    </tr>
  );
}

function More({ page, onClick }: { page: CostPage | undefined; onClick: () => void }): VNode | null {
  const messages = useCostMessages();
  if (!page || page.rowsLeft === 0) return null;
  return (
    <tr>
      <th colSpan={HEADINGS.length}>
        <button class="link" onClick={onClick}>
          {messages.text('showMore', { count: page.rowsLeft })}
        </button>
      </th>
    </tr>
  );
}
