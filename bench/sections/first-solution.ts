// From the request that a click sends to the first solution in hand.
import { median } from '../support/isolated';
import { WORKLOADS } from '../support/ours';
import type { Section } from '../support/section';
import { click, withServer } from '../support/server';
import { duration, printRow, startTable } from '../support/table';

const GOAL = 'list(5, Length)';

export const firstSolution: Section = async ({ runs }) => {
  startTable('The first solution of a small goal', 'Click', 'Time');
  const first = await median(runs, () => withServer((server) => click(server, WORKLOADS, GOAL)));
  printRow("The server's first", duration(first.milliseconds));
  const later = await withServer(async (server) => {
    await click(server, WORKLOADS, GOAL);
    return median(runs, () => click(server, WORKLOADS, GOAL));
  });
  printRow('A later one', duration(later.milliseconds));
};
